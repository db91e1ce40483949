import type { Finding } from '../../model/finding.ts';

/** Findings that say the same, at one place or more. */
export type Entry = [Finding, ...Finding[]];

export function entriesOf(findings: readonly Finding[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const finding of findings) {
    const words = JSON.stringify([finding.check, finding.severity, finding.message, finding.help]);
    const entry = entries.get(words);
    if (entry) entry.push(finding);
    else entries.set(words, [finding]);
  }
  return [...entries.values()];
}
