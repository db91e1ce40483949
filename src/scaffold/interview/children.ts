import { code } from '../../model/prose.ts';
import { asRepositoryPath, type Boundary } from '../answers.ts';
import { childObstacle, protects } from '../instructions/child-files.ts';
import { collect, isListed, OWN, type Interview } from './interview.ts';

export async function askChildren(
  { asker, project, offers }: Interview,
  rules: readonly (Boundary | string)[],
): Promise<string[]> {
  const restrictions = [
    ...rules.flatMap((rule) => (typeof rule === 'string' ? [] : rule.restriction)),
    ...project.compiled.flatMap((rule) => rule.restrictions),
  ];
  const picked = await asker.many<string | typeof OWN>('Which directories get an AGENTS.md of their own?', [
    ...offers.children
      .filter(({ directory, kind }) => kind === 'package' || protects({ restrictions }, directory))
      .map(({ directory, evidence, accepted }) => ({
        label: `${code(`${directory}/`)} (${evidence})`,
        value: directory,
        checked: accepted,
      })),
    { label: 'Another directory…', value: OWN },
  ]);
  if (!picked.includes(OWN)) return picked.filter(isListed);

  const asDirectory = (typed: string) => asRepositoryPath(typed).replace(/\/+$/, '');
  const judge = (typed: string) => {
    const problem = typed && childObstacle(project.snapshot, asDirectory(typed));
    return problem ? { problem } : {};
  };
  const askOne = async () =>
    asDirectory(await asker.text('A directory (empty when done):', judge)) || undefined;
  return [...picked.filter(isListed), ...(await collect(askOne))];
}
