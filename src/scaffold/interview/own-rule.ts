import { asRepositoryPath } from '../../model/repo-path.ts';
import type { PathVerb, Restriction } from '../../model/rule.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Boundary, BoundaryTier } from '../answers.ts';
import { judgePath } from '../path-judgement.ts';
import { withoutBackticks } from '../typed-text.ts';
import type { Asker } from './asker.ts';

/** Undefined when the target is left empty. */
type TargetQuestion = (asker: Asker, snapshot: Snapshot) => Promise<Restriction | string | undefined>;

const ACTS: Record<string, TargetQuestion> = {
  'Editing a path (creating, changing or deleting)': onPath('edit'),
  'Changing existing files in a path (new ones are fine)': onPath('change-existing'),
  'Creating files in a path (existing ones may change)': onPath('create'),
  'Deleting a path': onPath('delete'),
  'Reading a path': onPath('read'),
  'Committing a path': onPath('commit'),
  'Running a command': askCommand,
  'Pushing to a branch': onBranch('git push'),
  'Committing on a branch': onBranch('git commit'),
  'Adding a dependency': () => Promise.resolve({ type: 'dependency' }),
  'Something else, in my own words': async (asker) => (await asker.text('The rule:')) || undefined,
};

/** Undefined when the person has no more rules. */
export async function askOwnRule(
  asker: Asker,
  snapshot: Snapshot,
  tier: BoundaryTier,
): Promise<Boundary | string | undefined> {
  const askTarget = await asker.one<TargetQuestion | false>('What is the rule about?', [
    ...Object.entries(ACTS).map(([label, value]) => ({ label, value })),
    { label: 'No more rules', value: false },
  ]);
  if (!askTarget) return undefined;
  const restriction = await askTarget(asker, snapshot);
  if (restriction === undefined) return askOwnRule(asker, snapshot, tier);
  if (typeof restriction === 'string') return restriction;

  const optional = async (question: string) => (await asker.text(`${question} (optional)`)) || undefined;
  return {
    restriction,
    why: await optional('Why?'),
    instead: await optional('What should the agent do instead?'),
    who: tier === 'ask' ? await optional('Who should be asked?') : undefined,
  };
}

function onPath(verb: PathVerb): TargetQuestion {
  return async (asker, snapshot) => {
    const judge = (typed: string) =>
      typed === '' ? {} : judgePath(snapshot, asRepositoryPath(typed), [verb]);
    const path = asRepositoryPath(await asker.text('Which path or glob? (empty to go back)', judge));
    if (path === '') return undefined;
    const slash = snapshot.isDirectory(path) && !path.endsWith('/') ? '/' : '';
    return { type: 'path', verbs: [verb], paths: [path + slash], except: [] };
  };
}

async function askCommand(asker: Asker): Promise<Restriction | undefined> {
  const command = withoutBackticks(await asker.text('Which command? (empty to go back)'));
  return command ? { type: 'command', commands: [command], except: [], branches: [] } : undefined;
}

function onBranch(command: string): TargetQuestion {
  return async (asker) => {
    const judge = (typed: string) => (/[\s`]/.test(typed) ? { problem: 'give one branch name' } : {});
    const branch = await asker.text('Which branch? (empty to go back)', judge);
    return branch ? { type: 'command', commands: [command], except: [], branches: [branch] } : undefined;
  };
}
