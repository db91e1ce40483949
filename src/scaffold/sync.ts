import { isDeepStrictEqual } from 'node:util';
import { registerGuard } from '../agents/hooks/registration.ts';
import { isUntracked } from '../agents/hooks/unshared.ts';
import { agentsInUse } from '../agents/in-use.ts';
import { bridgeInstructions } from '../agents/loading/bridges.ts';
import { formatJson, isJsonObject } from '../model/json.ts';
import { GUARD_PATH, HOME_DIRECTORY, POLICY_PATH, WORKFLOW_PATH } from '../model/layout.ts';
import { POLICY_VERSION, type Policy } from '../model/policy.ts';
import { code } from '../model/prose.ts';
import { isWithin } from '../model/repo-path.ts';
import { UserError } from '../model/user-error.ts';
import { readConfig } from '../project/config.ts';
import { loadProject, type Project } from '../project/project.ts';
import { markdownHazard } from '../project/survey/markdown-hazard.ts';
import { textDigest } from '../repo/digest.ts';
import type { Repository } from '../repo/repository.ts';
import { applyPlan } from './apply.ts';
import { planConfig, type Settings } from './config-file.ts';
import { planForFormatters } from './formatters/index.ts';
import { planLocalActionUpgrade } from './local-action.ts';
import { packageFile } from './package-files.ts';
import { Plan } from './plan.ts';

/** Adds the config, the policy, the guard and its registrations to `plan`. Returns the project as planned. */
export function planSync(plan: Plan, settings: Settings = {}): Project {
  const { agents } = readConfig(plan.before, () => agentsInUse(plan.before));
  planConfig(plan, { ...settings, agents: settings.agents ?? agents });
  planBridges(plan);
  const project = loadProject({ snapshot: plan.after });
  refuseUnreadableFiles(project);

  const guard = packageFile('dist/guard.cjs');
  planPolicy(plan, project, guard);
  plan.add({ path: GUARD_PATH, text: guard });

  const { changes, notes } = registerGuard(plan.after, project.config, project.compiled);
  plan.add(...changes);
  plan.notes.push(...notes);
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
    .filter(
      (path) => (isWithin(path, HOME_DIRECTORY) || path === WORKFLOW_PATH) && isUntracked(before, path),
    );
  if (ignored.length === 0) return;
  notes.push(`git ignores files that the team needs: run ${code(`git add --force ${ignored.join(' ')}`)}.`);
}

/** Compiling around such a file would drop its rules from the policy in silence. */
function refuseUnreadableFiles({ files }: Project): void {
  const file = files.find(({ unreadable }) => unreadable !== undefined);
  if (!file) return;
  throw new UserError(
    `The rules in ${file.path} cannot be read: ${file.unreadable ?? ''}.`,
    'Mend the file, or list it under `ignore` in .agents-init/config.json.',
  );
}

function planPolicy(plan: Plan, { config, compiled }: Project, guard: string): void {
  const policy: Policy = {
    version: POLICY_VERSION,
    guard: { sha256: textDigest(guard) },
    baseBranch: config.baseBranch,
    rules: [...compiled],
  };
  const text = formatJson(policy);
  const stored = storedPolicy(plan);
  if (isJsonObject(stored) && typeof stored.version === 'number' && stored.version > POLICY_VERSION) {
    throw new UserError(`${POLICY_PATH} was written by a later release.`, 'Upgrade agents-init.');
  }
  // Compared as data, so a team's formatter may lay the file out as it likes.
  if (!isDeepStrictEqual(stored, JSON.parse(text))) plan.add({ path: POLICY_PATH, text });
}

function storedPolicy(plan: Plan): unknown {
  try {
    return JSON.parse(plan.after.localText(POLICY_PATH) ?? '');
  } catch {
    // A missing or corrupt policy is what sync repairs.
    return undefined;
  }
}
