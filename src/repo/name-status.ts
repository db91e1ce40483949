import type { PathChange } from '../model/path-change.ts';

const STATUSES: Record<string, 'added' | 'deleted'> = { A: 'added', D: 'deleted' };

/** The changes in the fields that git gives with `-z --name-status`. */
export function readNameStatus(fields: readonly string[]): PathChange[] {
  const changes: PathChange[] = [];
  let at = 0;
  const next = () => fields[at++] ?? '';
  while (at < fields.length) {
    const letter = next().trimStart().charAt(0);
    if (letter === 'R') changes.push({ status: 'renamed', from: next(), path: next() });
    else changes.push({ status: STATUSES[letter] ?? 'modified', path: next() });
  }
  return changes;
}
