import { hookSetup } from '../../agents/hooks/setup.ts';
import type { AgentId } from '../../model/agent-id.ts';
import { code } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import { localCauses, type Machine } from '../local-causes.ts';
import { problemsOf } from './problems.ts';
import { isWrong, testsRule, type AgentResult, type LiveProblem, type StartResult } from './report.ts';

export interface Attempt {
  starts: StartResult[];
  /** Why the last start did not get through the script. */
  brokeOff?: string;
}

const NOTHING_TRIED: LiveProblem = {
  message: 'There was no rule to put to a hook.',
  fix: '`agents-init rules` shows which rules are enforceable, and `agents-init add` adds one.',
};

const DROPS_FILE = ['invalid-setting', 'wrong-shape'];

const AFTER_BREAK =
  'If the agent works for you, this release has changed its options or protocol: try the newest agents-init.';

/** Failed when something was seen to go wrong, proven when all was seen to go right, and otherwise not verified. */
export function verdictOn(
  project: Project,
  agent: AgentId,
  { starts, brokeOff }: Attempt,
  machine: Machine,
): Pick<AgentResult, 'status' | 'problems' | 'notes'> {
  // The scratch home hides these from the agent, but they hold in the user's real sessions.
  const local = localCauses(project, agent, machine);
  const seen = problemsOf(project, agent, starts);
  const harmful = [
    ...local.filter(({ loses }) => loses !== 'nothing'),
    ...(seen.length === 0 ? faultsLeftBehind(project, agent) : []),
  ].map(({ message, fix }) => ({ message, fix }));
  const untried = brokeOff === undefined ? untriedRules(project, starts) : undefined;
  const problems = [
    ...seen,
    ...harmful,
    ...(brokeOff === undefined ? [] : [{ message: brokeOff, fix: AFTER_BREAK }]),
    ...(untried?.length === project.compiled.length ? [NOTHING_TRIED] : []),
  ];
  const notes = [
    ...(untried ?? []).map((id) => `Not tried: no harmless call put ${code(id)} to a hook.`),
    ...local.filter(({ loses }) => loses === 'nothing').map(({ message, fix }) => `${message} ${fix}`),
  ];
  if (harmful.length > 0 || starts.some(wentWrong)) return { status: 'failed', problems, notes };
  return { status: problems.length > 0 ? 'not-verified' : 'proven', problems, notes };
}

/** The copy lacks some settings, and with them any mistake in those that makes the agent drop the file. */
function faultsLeftBehind({ snapshot }: Project, agent: AgentId): LiveProblem[] {
  const { faults, active } = hookSetup(snapshot, agent);
  return active.length > 0 ? [] : faults.filter(({ fatal, cause }) => fatal && DROPS_FILE.includes(cause));
}

function wentWrong({ files, probes }: StartResult): boolean {
  return files.some(({ arrived }) => arrived !== 'whole') || probes.some(isWrong);
}

/** Such a rule has no call that is harmless to make, or the agent withheld each before a hook could answer. */
function untriedRules({ compiled }: Project, starts: readonly StartResult[]): string[] {
  const tried = new Set(starts.flatMap(({ probes }) => probes.filter(testsRule).map(({ rule }) => rule)));
  return compiled.map(({ id }) => id).filter((id) => !tried.has(id));
}
