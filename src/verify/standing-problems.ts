import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import type { Cause } from '../agents/hooks/protocol.ts';
import { isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { code, list } from '../model/prose.ts';
import { entryFaults } from '../project/hook-faults.ts';
import { installationOf } from '../project/installation.ts';
import type { Project } from '../project/project.ts';
import type { ForeignHook } from './consent.ts';
import type { LocalCause } from './local-causes.ts';
import { startsOf } from './starts.ts';
import type { VerifyProblem } from './verification.ts';

interface Known {
  /** The ids of the rules that were not proven. */
  unproven: string[];
  /** What the probes showed. */
  probed: readonly VerifyProblem[];
  withheld: readonly ForeignHook[];
  local: readonly LocalCause[];
}

/** All of an agent's problems: those that the probes showed, and those that show in the settings or on this machine. */
export function standingProblems(
  project: Project,
  agent: AgentId,
  { unproven, probed, withheld, local }: Known,
): VerifyProblem[] {
  const { snapshot } = project;
  const problem = (
    { cause, message, fix, file, line }: Cause & { file?: string; line?: number },
    isError: boolean,
  ): VerifyProblem => ({
    severity: isError ? 'error' : 'warning',
    cause,
    message,
    fix,
    agents: [agent],
    rules: isError ? unproven : [],
    ...(file !== undefined && { file, line: line ?? 1 }),
  });
  const installed = installationOf(snapshot)?.fault;
  const faults = startsOf(project, agent)
    .flatMap((start) => hookSetup(snapshot, agent, start).faults)
    .filter(({ cause, hooks }) => !(installed && cause === 'missing-script' && hooks.some(isGuard)));
  const isFailing = unproven.length > 0;
  const problems = [
    ...local.map((cause) => problem(cause, cause.loses !== 'nothing')),
    ...(installed ? [problem(installed, true)] : []),
    ...faults.map((fault) => problem(fault, fault.fatal && (isFailing || fault.hooks.some(isGuard)))),
    ...(installationOf(snapshot) ? entryFaults(project, agent) : []).map((fault) =>
      problem(fault, fault.fatal && isFailing),
    ),
    ...(withheld.length > 0
      ? [problem(notRun(withheld), isFailing && !probed.some(({ severity }) => severity === 'error'))]
      : []),
    // Without Node or with hooks off, what the probes showed has that one cause.
    ...(local.some(({ loses }) => loses === 'hooks') ? [] : probed),
  ];
  const isExplained = problems.some(({ severity, rules }) => severity === 'error' && rules.length > 0);
  return isFailing && !isExplained ? [...problems, problem(nothingToRun(project, agent), true)] : problems;
}

function notRun(withheld: readonly ForeignHook[]): Cause {
  const files = list([...new Set(withheld.map(({ file }) => code(file)))], { most: 3 });
  return {
    cause: 'not-run',
    message: `The repository's own code in ${files} was not run.`,
    fix: 'Read those hooks, then run `agents-init verify --yes`.',
  };
}

function nothingToRun({ snapshot }: Project, agent: AgentId): Cause {
  if (hookSetup(snapshot, agent).active.length > 0) {
    return {
      cause: 'no-probe',
      message: 'No call could be derived that breaks the rule.',
      fix: 'Check that its exceptions leave something to forbid.',
    };
  }
  const message = `No hook is registered for ${AGENT_NAMES[agent]} in ${code(HOOK_PROTOCOLS[agent].file)}.`;
  return { cause: 'not-registered', message, fix: 'Run `agents-init sync`.' };
}
