// Answers may come from another repository, or from an earlier run in this one.
import { code, list } from '../model/prose.ts';
import type { Project } from '../project/project.ts';
import type { Answers, Boundary, BoundaryTier } from './answers.ts';
import { atLeastAsStrict, uncoveredPart } from './coverage.ts';
import { childFileOf, childObstacle } from './instructions/child-files.ts';
import { judgePath } from './path-judgement.ts';
import { asStored, holdsWords } from './typed-text.ts';

/** The answers less what is written already and what cannot apply here. The second kind is told in `notes`. */
export function fitAnswers(project: Project, answers: Answers, notes: string[]): Answers {
  const fitTier = (tier: BoundaryTier) =>
    answers[tier].flatMap((rule): (Boundary | string)[] =>
      typeof rule === 'string' ? [rule] : fitBoundary(project, tier, rule, notes),
    );
  const isWritten = (command: string) =>
    project.files.some(({ path, text }) => !path.includes('/') && holdsWords(text, code(command)));
  return {
    ...answers,
    commands: answers.commands.filter(({ command }) => !isWritten(command)),
    ask: fitTier('ask'),
    never: fitTier('never'),
    children: fitChildren(project, answers.children, notes),
  };
}

function fitChildren({ snapshot }: Project, directories: readonly string[], notes: string[]): string[] {
  const stored = new Set(directories.map((directory) => asStored(snapshot, directory)));
  return [...stored].filter((directory) => {
    if (snapshot.exists(childFileOf(directory))) return false;
    const obstacle = childObstacle(snapshot, directory);
    if (obstacle) notes.push(`No child file in ${code(`${directory}/`)}: ${obstacle}.`);
    return !obstacle;
  });
}

function fitBoundary(project: Project, tier: BoundaryTier, rule: Boundary, notes: string[]): Boundary[] {
  const restriction = uncoveredPart(rule.restriction, atLeastAsStrict(tier, project.compiled));
  if (restriction?.type !== 'path') return restriction ? [{ ...rule, restriction }] : [];

  const absent = restriction.paths.filter(
    (path) => judgePath(project.snapshot, path, restriction.verbs).problem,
  );
  if (absent.length > 0)
    notes.push(`Left out the rule on ${list(absent.map(code))}: it matches no file here.`);
  const paths = restriction.paths.filter((path) => !absent.includes(path));
  return paths.length > 0 ? [{ ...rule, restriction: { ...restriction, paths } }] : [];
}
