import type { Finding } from '../../model/finding.ts';
import { groupBy } from '../../model/group-by.ts';

/** Findings that say the same, at one place or more. */
export type Entry = [Finding, ...Finding[]];

export function entriesOf(findings: readonly Finding[]): Entry[] {
  const wordsOf = ({ check, severity, message, help }: Finding) =>
    JSON.stringify([check, severity, message, help]);
  return [...groupBy(findings, wordsOf).values()] as Entry[];
}
