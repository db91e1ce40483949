import { isAtLeast, mostSevereFirst, type Finding } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';

/** What a finding is about. It has no position, so a line that moves keeps its identity. */
export function identityOf({ check, file, subject, variant }: Finding): string {
  return JSON.stringify([check, file, subject.replace(/\s+/g, ' '), variant]);
}

/** Text that has left one file and turned up in another has only moved. */
const IDENTITIES = [identityOf, (finding: Finding) => identityOf({ ...finding, file: '' })];

/** Each finding of the base accounts for one finding that is no more severe. The rest are new. */
export function markNew(findings: readonly Finding[], before: readonly Finding[]): Finding[] {
  const fresh = new Set(mostSevereFirst(findings));
  const unclaimed = new Set(mostSevereFirst(before).reverse());
  for (const keyOf of IDENTITIES) {
    const candidates = groupBy(unclaimed, keyOf);
    for (const finding of fresh) {
      const alike = candidates.get(keyOf(finding)) ?? [];
      const old = alike.at(-1);
      if (!old || !isAtLeast(old.severity, finding.severity)) continue;
      alike.pop();
      unclaimed.delete(old);
      fresh.delete(finding);
    }
  }
  return findings.map((finding) => ({ ...finding, new: fresh.has(finding) }));
}
