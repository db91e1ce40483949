import { groupBy } from '../../../model/group-by.ts';
import { filesCovered } from '../../covered-files.ts';
import type { Project } from '../../project.ts';
import { withGenerator } from '../commands/generators.ts';
import { findGenerated, type GeneratedGroup } from '../paths/generated.ts';
import { filesMentioningGeneration } from '../paths/headers.ts';
import type { Proposal } from '../types.ts';
import { NOTES } from './notes.ts';
import { pathProposal } from './path-proposal.ts';

const MOST_GENERATORS = 2;
const MOST_OUTPUTS = 100;

/** A rule for each of the main generators, one for the rest, and one for what is in doubt. */
export function proposeGenerated(project: Project): Proposal[] {
  const { snapshot, config } = project;
  const groups = findGenerated(snapshot, filesMentioningGeneration(project))
    .map((group) => ({ group, files: filesCovered(snapshot, group.paths, group.except) }))
    .sort((a, b) => b.files.length - a.files.length)
    .slice(0, MOST_OUTPUTS)
    .map(({ group, files }) => withGenerator(snapshot, group, files[0] ?? ''));
  const notes = NOTES[config.language];
  const insteadOf = (group: GeneratedGroup) =>
    isSchemaDump(group) ? notes.addMigration() : notes.regenerate(group.generator);
  const specific = groups.filter((group) => group.confident && (group.generator ?? isSchemaDump(group)));
  const main = [...new Set(specific.map(insteadOf))].slice(0, MOST_GENERATORS);
  const ruleFor = (group: GeneratedGroup) => {
    if (!group.confident) return 'in doubt';
    return main.includes(insteadOf(group)) ? insteadOf(group) : 'the rest';
  };
  return [...groupBy(groups, ruleFor).values()].map((alike) => {
    const [instead, other] = new Set(alike.map(insteadOf));
    const fields = { instead: other ? notes.regenerate() : instead, why: notes.overwritten };
    return pathProposal(project, alike, ['edit'], { topic: 'generated', tier: 'never', ...fields });
  });
}

function isSchemaDump({ paths }: GeneratedGroup): boolean {
  return paths.every((path) => /(^|\/)db\/\w*schema\.rb$/.test(path));
}
