import { hasWildcard } from '../model/path-pattern.ts';
import { code, count } from '../model/prose.ts';
import { nameOf, resolvePath } from '../model/repo-path.ts';
import { keepsOut, type PathVerb } from '../model/rule.ts';
import { filesCovered } from '../project/covered-files.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import type { Judgement } from './interview/asker.ts';

/** Whether a rule on `pattern`, from the root, would guard anything. */
export function judgePath(snapshot: Snapshot, pattern: string, verbs: readonly PathVerb[]): Judgement {
  if (!resolvePath('', pattern) || /^(~|[a-z]:)/i.test(pattern)) {
    return { problem: 'give a path inside the repository, from its root' };
  }
  const anyDepth = hasWildcard(pattern) && !pattern.includes('/') ? '**/' : '';
  const matched = filesCovered(snapshot, [anyDepth + pattern]).length;
  if (matched > 0) return { remark: count(matched, 'file') };
  if (snapshot.isInSubmodule(pattern)) return { remark: 'in a submodule' };
  if (snapshot.exists(pattern)) return { remark: 'behind a link' };
  if (snapshot.isIgnored(pattern) || snapshot.isIgnored(`${pattern}/`)) return { remark: 'ignored by git' };
  if (verbs.every(keepsOut)) return { remark: 'no file yet' };

  const [namesake] = snapshot.filesNamed(nameOf(pattern));
  return { problem: `matches no file${namesake ? `; there is ${code(namesake)}` : ''}` };
}
