import picocolors from 'picocolors';
import { AGENT_NAMES } from '../model/agent-id.ts';
import { count, list } from '../model/prose.ts';
import type { RuleResult, Verification, VerifyProblem } from '../verify/verification.ts';
import { plain, toJson } from './plain.ts';
import { aligned, paragraph, spaced, type Colours, type TextStyle } from './text-layout.ts';

const STATE_COLOURS = { proven: 'green', failed: 'red', unverified: 'yellow' } as const;
const LIMITS =
  'This cannot show that a model obeys its instructions, or that each teammate has trusted the hook. `agents-init verify --live` starts the real agent.';

export function verificationAsJson({ passed, results, problems, notes }: Verification): string {
  return toJson({ passed, results, problems, notes });
}

/** The table of rules by agent, the cause and fix of each problem, and what the proof leaves open. */
export function verificationAsText(verification: Verification, style: TextStyle): string {
  const { results, problems, notes } = verification;
  const colours = picocolors.createColors(style.colour);
  const remarks = results.length > 0 ? [...notes, LIMITS] : [];
  return spaced([
    tableOf(results, colours),
    ...problems.map((problem) => [problemAsText(problem, style)]),
    [colours.bold(verdictOf(verification)), ...remarks.map((note) => paragraph('  - ', note, style))],
  ]);
}

/** For the end of `init` and `add`: the problems and the verdict, without the table and the notes. */
export function verificationSummary(
  verification: Verification,
  style: TextStyle = { colour: false },
): string {
  return [
    ...verification.problems.map((problem) => problemAsText(problem, style)),
    verdictOf(verification),
  ].join('\n\n');
}

function tableOf(results: readonly RuleResult[], colours: Colours): string[] {
  if (results.length === 0) return [];
  const agents = [...new Set(results.map(({ agent }) => agent))];
  const rules = [...new Set(results.map(({ rule }) => rule))];
  const byCell = new Map(results.map((result) => [`${result.rule} ${result.agent}`, result]));
  const cellOf = (result: RuleResult | undefined) => {
    if (!result) return '';
    const proof = `${result.tier === 'never' ? 'blocks' : 'asks'}${result.by === 'own-hook' ? ' (own hook)' : ''}`;
    const text = { proven: `✓ ${proof}`, failed: '✗ failed', unverified: '? unverified' }[result.state];
    return colours[STATE_COLOURS[result.state]](text);
  };
  const rows = [
    ['Rule', ...agents.map((agent) => AGENT_NAMES[agent])].map((title) => colours.bold(title)),
    ...rules.map((rule) => [plain(rule), ...agents.map((agent) => cellOf(byCell.get(`${rule} ${agent}`)))]),
  ];
  return aligned(rows);
}

function problemAsText(
  { severity, cause, agents, rules, file, line, message, fix }: VerifyProblem,
  style: TextStyle,
): string {
  const colours = picocolors.createColors(style.colour);
  const place = file === undefined ? [] : [colours.bold(plain(`${file}:${line ?? 1}`))];
  const scope =
    list(agents.map((agent) => AGENT_NAMES[agent])) +
    (rules.length > 0 ? `: ${list(rules, { most: 3 })}` : '');
  return [
    [
      ...place,
      colours[severity === 'error' ? 'red' : 'yellow'](severity),
      cause,
      colours.dim(plain(`(${scope})`)),
    ].join('  '),
    paragraph('  ', message, style),
    paragraph('  → ', fix, style),
  ].join('\n');
}

function verdictOf({ passed, results }: Verification): string {
  if (results.length === 0) return 'Nothing to prove: there is no rule that a hook can enforce.';
  const rules = new Set(results.map(({ rule }) => rule));
  const open = new Set(results.filter(({ state }) => state !== 'proven').map(({ rule }) => rule));
  if (open.size > 0) return `Not proven: ${open.size} of ${count(rules.size, 'rule')}.`;
  const agents = list([...new Set(results.map(({ agent }) => AGENT_NAMES[agent]))]);
  const probes = results.reduce((sum, result) => sum + result.probes, 0);
  const proof = `${count(rules.size, 'rule')} for ${agents}, with ${count(probes, 'probe')}`;
  return passed ? `Proven: ${proof}.` : `The hooks hold ${proof}, but an error remains.`;
}
