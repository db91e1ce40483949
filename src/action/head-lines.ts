import { diffArrays } from 'diff';
import type { Finding } from '../model/finding.ts';
import { commitSnapshot } from '../repo/commit.ts';
import type { Repository } from '../repo/repository.ts';
import { linesOf } from '../repo/text.ts';
import { isTestMergeOf } from './base.ts';

const MOST_EDITS = 2000;

/**
 * GitHub shows annotations on the pull request's own last commit, while the checkout is that commit merged
 * with the base. Where the base has added or removed lines meanwhile, this moves the findings to match.
 */
export function onHeadLines(
  findings: readonly Finding[],
  { git, snapshot }: Repository,
  head?: string,
): Finding[] {
  if (!git || findings.length === 0 || !isTestMergeOf(git, head)) return [...findings];
  const differing = new Set(git.fields(['diff-tree', '-r', '-z', '--name-only', head, 'HEAD']));
  const files = new Set(
    findings.filter(({ file, line }) => line > 1 && differing.has(file)).map(({ file }) => file),
  );
  if (files.size === 0) return [...findings];
  const atHead = commitSnapshot(git, head);
  const maps = new Map([...files].map((file) => [file, lineMap(snapshot.text(file), atHead.text(file))]));
  return findings.map((finding) => {
    const line = maps.get(finding.file)?.[finding.line - 1];
    if (line === undefined) return finding;
    return { ...finding, line, endLine: line + (finding.endLine ?? finding.line) - finding.line };
  });
}

/** For each line of `merged`, its number in `head`; for a line that only the base has, the nearest one above. */
function lineMap(merged = '', head = ''): number[] {
  const parts = diffArrays(linesOf(merged), linesOf(head), { maxEditLength: MOST_EDITS }) ?? [];
  const numbers: number[] = [];
  let at = 0;
  for (const { added, removed, count } of parts) {
    if (added) at += count;
    else for (let line = 0; line < count; line++) numbers.push(removed ? Math.max(at, 1) : ++at);
  }
  return numbers;
}
