import { code } from '../../model/prose.ts';
import type { Boundary } from '../answers.ts';
import { childObstacle, protects } from '../instructions/child-files.ts';
import { asDirectory, asStored } from '../typed-text.ts';
import { askChecklist, collect, type Interview } from './shared.ts';

export async function askChildren(
  { asker, project, offers }: Interview,
  rules: readonly (Boundary | string)[],
): Promise<string[]> {
  const restrictions = [
    ...rules.flatMap((rule) => (typeof rule === 'string' ? [] : rule.restriction)),
    ...project.compiled.flatMap((rule) => rule.restrictions),
  ];
  const choices = offers.children
    .filter(({ directory, kind }) => kind === 'package' || protects({ restrictions }, directory))
    .map(({ directory, evidence, accepted }) => ({
      label: `${code(`${directory}/`)} (${evidence})`,
      value: directory,
      checked: accepted,
    }));
  const question = 'Which directories get an AGENTS.md of their own?';
  const { picked, wantsMore } = await askChecklist(asker, { question, choices, more: 'Another directory…' });
  if (!wantsMore) return picked;

  const { snapshot } = project;
  const judge = (typed: string) =>
    typed === '' ? {} : { problem: childObstacle(snapshot, asStored(snapshot, asDirectory(typed))) };
  const typed = await collect(() => asker.text('A directory (empty when done):', judge));
  return [...picked, ...typed.map(asDirectory)];
}
