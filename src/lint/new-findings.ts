import { isAtLeast, mostSevereFirst, type Finding, type Severity } from '../model/finding.ts';
import type { PathChange } from '../model/path-change.ts';

/** What a finding is about. It has no position, so a line that moves keeps its identity. */
export function identityOf({ check, file, subject, variant }: Finding): string {
  return JSON.stringify([check, file, subject.replace(/\s+/g, ' '), variant]);
}

/** Each finding of the base accounts for one finding that is no more severe. The rest are new. */
export function markNew(
  findings: readonly Finding[],
  before: readonly Finding[],
  changes: readonly PathChange[],
): Finding[] {
  const movedTo = new Map(changes.flatMap((one) => (one.status === 'renamed' ? [[one.from, one.path]] : [])));
  const unclaimed = new Map<string, Severity[]>();
  for (const finding of mostSevereFirst(before)) {
    const identity = identityOf({ ...finding, file: movedTo.get(finding.file) ?? finding.file });
    unclaimed.set(identity, [...(unclaimed.get(identity) ?? []), finding.severity]);
  }
  return mostSevereFirst(findings).map((finding) => {
    const severities = unclaimed.get(identityOf(finding));
    const isOld = severities?.[0] !== undefined && isAtLeast(severities[0], finding.severity);
    if (isOld) severities.shift();
    return { ...finding, new: !isOld };
  });
}
