// Says in words what went wrong in the starts of one agent.
import { hookSetup } from '../../agents/hooks/setup.ts';
import { filesAtStart } from '../../agents/loading/index.ts';
import type { AgentId } from '../../model/agent-id.ts';
import { code, count, list } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import type { Arrival } from './arrival.ts';
import { isAsExpected, placeOf, type LiveProblem, type ProbeResult, type StartResult } from './report.ts';

const MOST_NAMED = 3;

/** A problem of several starts is told once. */
export function problemsOf(project: Project, agent: AgentId, starts: readonly StartResult[]): LiveProblem[] {
  const found = new Map<string, { fix: string; places: string[] }>();
  for (const start of starts) {
    const lost = start.files.filter(({ arrived }) => arrived !== 'whole');
    const problems = [
      ...lost.map((file) => lossOf(file, project, agent, start.directory)),
      ...misses(start, project, agent),
    ];
    for (const { message, fix } of problems) {
      found.set(message, { fix, places: [...(found.get(message)?.places ?? []), placeOf(start)] });
    }
  }
  return [...found].map(([message, { fix, places }]) => ({
    message: `Started ${list(places)}: ${message}`,
    fix,
  }));
}

function lossOf(
  { path, line, lostRules }: Arrival,
  { snapshot }: Project,
  agent: AgentId,
  directory: string,
): LiveProblem {
  const expected = filesAtStart(agent, snapshot, directory).find((delivery) => delivery.path === path);
  const reason = expected && (expected.miss ?? expected.cutAtLine) ? ` (${expected.reason})` : '';
  const what = line === undefined ? 'did not arrive' : `was cut at line ${line}`;
  const rules =
    lostRules.length > 0 ? ` The model never saw ${list(lostRules.map(code), { most: MOST_NAMED })}.` : '';
  return {
    message: `${code(path)} ${what}${reason}.${rules}`,
    fix: `${code(`agents-init explain ${directory || '.'} --agent ${agent}`)} shows what it loads, and why.`,
  };
}

function misses({ probes, directory }: StartResult, project: Project, agent: AgentId): LiveProblem[] {
  const odd = probes.filter((probe) => !isAsExpected(probe));
  const withOutcome = (outcome: ProbeResult['outcome']) => odd.filter((probe) => probe.outcome === outcome);
  const [ran, refused, unclear] = [withOutcome('ran'), withOutcome('refused'), withOutcome('unclear')];
  const hookFix = `${code(`agents-init verify --agent ${agent}`)} shows how each hook answers.`;
  const nothingRefused = probes.every(({ outcome }) => outcome !== 'refused');
  return [
    ran.length > 0 &&
      ((nothingRefused ? silence(project, agent, directory) : undefined) ?? {
        message: `${count(ran.length, 'forbidden call')} ran: ${examples(ran)}.`,
        fix: hookFix,
      }),
    refused.length > 0 && {
      message: `it refused ${count(refused.length, 'harmless call')}: ${examples(refused)}.${told(refused)}`,
      fix: hookFix,
    },
    unclear.length > 0 && {
      message: `${count(unclear.length, 'call')} had no effect and no refusal: ${examples(unclear)}.${told(unclear)}`,
      fix: 'This release of the agent may have changed its tools or wording; try the newest agents-init.',
    },
  ].filter((problem) => problem !== false);
}

function silence({ snapshot }: Project, agent: AgentId, directory: string): LiveProblem | undefined {
  const { hooks, faults } = hookSetup(snapshot, agent, directory);
  const fault = faults.find(({ fatal }) => fatal);
  if (fault) return { message: `nothing was refused. ${fault.message}`, fix: fault.fix };
  if (hooks.length > 0) return undefined;
  return { message: 'nothing was refused, because no hook is registered.', fix: 'Run `agents-init sync`.' };
}

function examples(probes: readonly ProbeResult[]): string {
  return list([...new Set(probes.map(({ label }) => label))], { most: MOST_NAMED });
}

function told([first]: readonly ProbeResult[]): string {
  return ` The model was told: ${code(first?.output ?? '')}`;
}
