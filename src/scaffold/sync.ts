import { registerGuard } from '../agents/hooks/registration.ts';
import { isUntracked } from '../agents/hooks/unshared.ts';
import { agentsInUse } from '../agents/in-use.ts';
import { bridgeInstructions } from '../agents/loading/bridges.ts';
import { CONFIG_PATH, HOME_DIRECTORY, WORKFLOW_PATH } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import { isWithin } from '../model/repo-path.ts';
import { UserError } from '../model/user-error.ts';
import { readConfig } from '../project/config.ts';
import { loadProject, type Project } from '../project/project.ts';
import { markdownHazard } from '../project/survey/markdown-hazard.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { applyPlan } from './apply.ts';
import { planConfig, type Settings } from './files/config.ts';
import { planGuard } from './files/guard.ts';
import { planLocalActionUpgrade } from './files/local-action.ts';
import { planForFormatters } from './formatters/index.ts';
import { Plan } from './plan.ts';

/** The policy, the guard and its registrations for a project's rules. */
interface Enforcement {
  project: Project;
  draft: Plan;
}

/** Adds the config, the policy, the guard and its registrations to `plan`. Returns the project as planned. */
export function planSync(plan: Plan, settings: Settings = {}): Project {
  const { agents } = readConfig(plan.before, () => agentsInUse(plan.before));
  planConfig(plan, { ...settings, agents: settings.agents ?? agents });
  planBridges(plan);
  const { project, draft } = settledEnforcement(plan.after);
  plan.add(...draft.changes);
  plan.notes.push(...draft.notes);
  planLocalActionUpgrade(plan);
  planForFormatters(plan);
  noteIgnoredFiles(plan);
  return { ...project, snapshot: plan.after };
}

/** Compiles the rules and registers the guard. */
export function syncRepository({ root, snapshot }: Repository): Plan {
  const plan = new Plan(snapshot);
  planSync(plan);
  applyPlan(root, plan);
  return plan;
}

/** A rule may name `.claude/`, and means something else once the registration has made that directory. */
function settledEnforcement(snapshot: Snapshot): Enforcement {
  const project = loadProject({ snapshot });
  refuseUnreadableFiles(project);
  const first = enforcementOf(project, snapshot);
  const addsFiles = first.draft.changes.some(({ path }) => !snapshot.exists(path));
  return addsFiles ? enforcementOf(loadProject({ snapshot: first.draft.after }), snapshot) : first;
}

function enforcementOf(project: Project, snapshot: Snapshot): Enforcement {
  const draft = new Plan(snapshot);
  planGuard(draft, project);
  const { changes, notes } = registerGuard(draft.after, project.config, project.compiled);
  draft.add(...changes);
  draft.notes.push(...notes);
  return { project, draft };
}

/** The imports and links without which an agent would miss an AGENTS.md. A team that wants none switches the check off. */
function planBridges(plan: Plan): void {
  const { agents, ignore, checks } = readConfig(plan.after, () => []);
  if (checks['not-loaded'] === 'off') return;
  const { changes, uncovered } = bridgeInstructions(plan.after, agents, {
    ignore,
    hazardIn: (directory) => markdownHazard(plan.after, directory),
  });
  plan.add(...changes);
  plan.notes.push(...uncovered);
}

function noteIgnoredFiles({ before, changes, notes }: Plan): void {
  const ignored = changes
    .map(({ path }) => path)
    .filter((path) => isWithin(path, HOME_DIRECTORY) || path === WORKFLOW_PATH)
    .filter((path) => isUntracked(before, path));
  if (ignored.length === 0) return;
  notes.push(`git ignores files that the team needs: run ${code(`git add --force ${ignored.join(' ')}`)}.`);
}

/** Compiling around such a file would drop its rules from the policy in silence. */
function refuseUnreadableFiles({ files }: Project): void {
  const file = files.find(({ unreadable }) => unreadable !== undefined);
  if (!file) return;
  throw new UserError(
    `The rules in ${file.path} cannot be read: ${file.unreadable ?? ''}.`,
    `Mend the file, or list it under \`ignore\` in ${CONFIG_PATH}.`,
  );
}
