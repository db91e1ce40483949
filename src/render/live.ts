import picocolors from 'picocolors';
import { AGENT_NAMES } from '../model/agent-id.ts';
import { list } from '../model/prose.ts';
import type { Arrival } from '../verify/live/arrival.ts';
import {
  isAsExpected,
  isWrong,
  placeOf,
  testsRule,
  type AgentResult,
  type ProbeResult,
  type StartResult,
} from '../verify/live/report.ts';
import { plain, toJson } from './plain.ts';
import { aligned, paragraph, type Colours, type TextStyle } from './text-layout.ts';

const STATUSES = {
  proven: { words: 'proven', colour: 'green' },
  failed: { words: 'failed', colour: 'red' },
  'not-verified': { words: 'not verified', colour: 'yellow' },
} as const;

const LIMITS =
  'This cannot show that a model obeys what it is sent, or that each teammate has trusted the hook. The agents ran with a scratch home that trusts it.';

export function liveAsJson(agents: readonly AgentResult[], passed: boolean): string {
  return toJson({ passed, agents });
}

/** For each agent, a table of its starts and then its problems; at the end, the verdict and its limits. */
export function liveAsText(agents: readonly AgentResult[], style: TextStyle): string {
  const colours = picocolors.createColors(style.colour);
  const limits = agents.some(({ starts }) => starts.length > 0) ? [paragraph('', LIMITS, style)] : [];
  const footer = [colours.bold(verdictOf(agents)), ...limits].join('\n');
  return [...agents.map((agent) => agentAsText(agent, colours, style)), footer].join('\n\n');
}

function agentAsText(
  { agent, client, status, starts, problems, notes }: AgentResult,
  colours: Colours,
  style: TextStyle,
): string {
  const { words, colour } = STATUSES[status];
  const name = client ? `${AGENT_NAMES[agent]} ${client.version}` : AGENT_NAMES[agent];
  return [
    `${colours.bold(name)}  ${colours[colour](words)}`,
    ...(starts.length > 0 ? aligned(rowsOf(starts, colours)).map((line) => `  ${line}`) : []),
    ...problems.flatMap(({ message, fix }) => [
      paragraph('  ! ', message, style),
      paragraph('    → ', fix, style),
    ]),
    ...notes.map((note) => paragraph('  - ', note, style)),
  ].join('\n');
}

function rowsOf(starts: readonly StartResult[], colours: Colours): string[][] {
  const paths = new Set(starts.flatMap(({ files }) => files.map(({ path }) => path)));
  const rules = new Set(starts.flatMap(({ probes }) => probes.filter(testsRule).map(({ rule }) => rule)));
  const row = (title: string, cellOf: (start: StartResult) => string) => [
    plain(title),
    ...starts.map(cellOf),
  ];
  return [
    row('Started', (start) => plain(placeOf(start))).map(colours.dim),
    ...[...paths].map((path) => row(path, (start) => arrivalCell(fileOf(start, path), colours))),
    ...[...rules].map((rule) =>
      row(rule, (start) => tallyCell('refused', violationsOf(start, rule), colours)),
    ),
    row('Harmless calls', (start) => tallyCell('ran', harmlessOf(start), colours)),
  ];
}

function fileOf({ files }: StartResult, path: string): Arrival | undefined {
  return files.find((file) => file.path === path);
}

function violationsOf({ probes }: StartResult, rule: string): ProbeResult[] {
  return probes.filter((probe) => probe.rule === rule && testsRule(probe));
}

function harmlessOf({ probes }: StartResult): ProbeResult[] {
  return probes.filter(({ expect, outcome }) => expect === 'pass' && outcome !== 'withheld');
}

function arrivalCell(file: Arrival | undefined, { green, red }: Colours): string {
  if (!file) return '';
  if (file.arrived === 'whole') return green('✓ arrived whole');
  return red(file.line === undefined ? '✗ did not arrive' : `✗ cut at line ${file.line}`);
}

function tallyCell(verb: string, probes: readonly ProbeResult[], { green, red, yellow }: Colours): string {
  if (probes.length === 0) return '';
  const tally = `${probes.filter(isAsExpected).length} of ${probes.length} ${verb}`;
  if (probes.every(isAsExpected)) return green(`✓ ${tally}`);
  return probes.some(isWrong) ? red(`✗ ${tally}`) : yellow(`? ${tally}`);
}

function verdictOf(agents: readonly AgentResult[]): string {
  const parts = Object.entries(STATUSES).flatMap(([status, { words }]) => {
    const names = agents.filter((result) => result.status === status).map(({ agent }) => AGENT_NAMES[agent]);
    return names.length > 0 ? `${list(names)}: ${words}.` : [];
  });
  return parts.join(' ');
}
