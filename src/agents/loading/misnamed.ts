// Files that are plainly meant for an agent, under a name or in a place that agents pass over.
import { documentAt } from '../../markdown/document-cache.ts';
import { readRules } from '../../markdown/rules.ts';
import { childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { workspacePackages } from '../../repo/workspaces.ts';
import { instructionCandidates } from './catalogue.ts';
import { isForeignDirectory } from './ownership.ts';

export interface MisnamedFile {
  path: string;
  /** Where agents would find it. */
  rightPath: string;
}

interface Mistake {
  /** Captures the directory that the file speaks for, and may capture a stem. */
  wrong: RegExp;
  right: string;
  /** Outside the root and the packages, a page of documentation may well have this name. */
  isCommonName?: boolean;
}

const MISTAKES: readonly Mistake[] = [
  { wrong: /^(.*\/|)agents?\.(?:md|markdown|txt|md\.txt)$/i, right: 'AGENTS.md', isCommonName: true },
  { wrong: /^(.*\/|)claude\.(?:md|markdown|txt|md\.txt)$/i, right: 'CLAUDE.md', isCommonName: true },
  { wrong: /^(.*\/|)gemini\.md$/i, right: 'GEMINI.md', isCommonName: true },
  { wrong: /^(.*\/|)\.(?:agents|codex)\/AGENTS\.md$/, right: 'AGENTS.md' },
  { wrong: /^(.*\/|)AGENTS\.local\.md$/, right: 'AGENTS.md' },
  { wrong: /^()(?:\.github\/)?copilot[-_]instructions?\.md$/i, right: '.github/copilot-instructions.md' },
  { wrong: /^(.*\/|)\.claude\/rules\/(.+)\.mdc$/, right: '.claude/rules/$2.md' },
  { wrong: /^(.*\/|)(\.(?:claude|agents)\/skills\/[^/]+)\/[Ss]kill\.md$/, right: '$2/SKILL.md' },
];

/** A quick first test, since every file of the repository is asked. */
const MAY_BE_MISNAMED =
  /(agents?(\.local)?|claude|gemini|instructions?|skill)\.(md|markdown|txt)(\.txt)?$|\.mdc$/i;
const ABOUT_AGENTS = /(^|\/)_?(doc|website|content|wiki|guide|blog|prompt|agent|example)[^/]*\//i;

export function misnamedFiles(snapshot: Snapshot): MisnamedFile[] {
  const linkedTo = new Set(
    instructionCandidates(snapshot).flatMap(({ path }) => {
      const real = snapshot.realPath(path);
      return real === path ? [] : [real];
    }),
  );
  return snapshot.files
    .filter(
      (path) => MAY_BE_MISNAMED.test(path) && !linkedTo.has(path) && snapshot.linkTarget(path) === undefined,
    )
    .flatMap((path) => MISTAKES.flatMap((mistake) => judge(snapshot, path, mistake) ?? []));
}

function judge(
  snapshot: Snapshot,
  path: string,
  { wrong, right, isCommonName }: Mistake,
): MisnamedFile | undefined {
  const directory = wrong.exec(path)?.[1]?.replace(/\/$/, '');
  if (directory === undefined) return undefined;
  const rightPath = childOf(directory, path.replace(wrong, right));
  if (rightPath === path || !snapshot.size(path) || isForeignDirectory(snapshot, directory)) return undefined;
  // Beside a file of the right name, another spelling is some other tool's or a page about it.
  if (snapshot.exists(rightPath) && nameOf(path) !== 'AGENTS.md' && nameOf(path) !== 'AGENTS.local.md')
    return undefined;
  return !isCommonName || holdsInstructions(snapshot, path) ? { path, rightPath } : undefined;
}

function holdsInstructions(snapshot: Snapshot, path: string): boolean {
  const directory = parentOf(path);
  if (directory === '' || /^[A-Z]+\.MD$/.test(nameOf(path))) return true;
  if (workspacePackages(snapshot).some((found) => found.directory === directory)) return true;
  if (ABOUT_AGENTS.test(path) || /(^|\/)\./.test(path)) return false;
  return readRules(documentAt(snapshot, path)).rules.some(({ tier }) => tier !== 'always');
}
