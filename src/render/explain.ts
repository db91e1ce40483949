import picocolors from 'picocolors';
import stringWidth from 'fast-string-width';
import { place } from '../agents/loading/load.ts';
import type { Arrival } from '../agents/loading/model.ts';
import type { Budget, ExplainedFile, ExplainedSkill, Explanation } from '../explain/explanation.ts';
import { AGENT_NAMES } from '../model/agent-id.ts';
import { groupBy } from '../model/group-by.ts';
import { code, count, formatNumber, list } from '../model/prose.ts';
import { TIER_NAMES } from '../model/rule.ts';
import { plain } from './plain.ts';
import { hanging, spaced, type Colours, type TextStyle } from './text-layout.ts';

const BAR_CELLS = 30;
const DIGEST_LENGTH = 8;
const WIDEST_PATH = 60;
const MOST_LISTED = 10;
const FOOTER = "Tokens are estimates. The user's own instructions, outside the repository, are not shown.";

const HEADINGS: Record<Exclude<Arrival, 'never'>, string> = {
  start: 'Sent at start-up',
  'on-touch': 'Sent on touch',
  'on-demand': 'Sent on demand',
};

interface Pen {
  colours: Colours;
  /** Indented lines, wrapped to the terminal. */
  prose(indent: number, text: string): string[];
}

export function explanationsAsText(explanations: readonly Explanation[], style: TextStyle): string {
  const pen: Pen = {
    colours: picocolors.createColors(style.colour),
    prose: (indent, text) => hanging(' '.repeat(indent), text, style),
  };
  const sections = explanations.flatMap((explanation) => sectionsOf(explanation, pen));
  return spaced([...sections, pen.prose(0, FOOTER).map(pen.colours.dim)]);
}

function sectionsOf(explanation: Explanation, pen: Pen): string[][] {
  const { agent, directory, files, skills, mcpServers, budgets, notes } = explanation;
  const skillPaths = new Set(skills.map(({ path }) => path));
  const documents = files.filter(
    ({ path, when }) => !skillPaths.has(path) || when === 'start' || when === 'on-touch',
  );
  const servers = mcpServers.flatMap(({ name, transport, file }) =>
    pen.prose(2, `${code(name)} (${transport}, from ${code(file)})`),
  );
  return [
    [
      pen.colours.bold(plain(`${AGENT_NAMES[agent]}, started in ${place(directory)}`)),
      bar(budgets.tokens, 'tokens at start-up', pen),
      ...(budgets.bytes ? [bar(budgets.bytes, 'bytes', pen)] : []),
    ],
    ...arrivingFiles(documents, pen),
    section('Never sent', missedFiles(documents, pen), pen),
    section('Skills', skillLines(skills, files, pen), pen),
    section('MCP servers (not started; their tools add tokens)', servers, pen),
    notes.flatMap((note) => pen.prose(0, note)),
  ];
}

function section(heading: string, lines: string[], { colours }: Pen): string[] {
  return lines.length > 0 ? [colours.bold(heading), ...lines] : [];
}

/** Past the limit, the bar shows all that is wanted and marks what does not fit. */
function bar({ used, limit }: Budget, unit: string, { colours }: Pen): string {
  const scale = BAR_CELLS / Math.max(used, limit, 1);
  const over = used > limit ? Math.ceil((used - limit) * scale) : 0;
  const within = used > limit ? BAR_CELLS - over : Math.ceil(used * scale);
  const cells = colours.green('█'.repeat(within)) + colours.red('▚'.repeat(over));
  const excess = used > limit ? colours.red(`, ${formatNumber(used - limit)} over`) : '';
  const free = colours.dim('░'.repeat(BAR_CELLS - within - over));
  return `  ${cells}${free}  ${formatNumber(used)} of ${formatNumber(limit)} ${unit}${excess}`;
}

function arrivingFiles(files: readonly ExplainedFile[], pen: Pen): string[][] {
  const widths = files.filter(({ when }) => when !== 'never').map(({ path }) => stringWidth(plain(path)) + 2);
  const width = Math.min(Math.max(HEADINGS.start.length, ...widths), WIDEST_PATH);
  const pad = (text: string) => text + ' '.repeat(Math.max(width - stringWidth(text), 0));
  const figures = (bytes: string, tokens: string) => `${bytes.padStart(10)}${tokens.padStart(9)}`;
  const rowsOf = (file: ExplainedFile) => {
    const sizes = figures(formatNumber(file.loadedBytes), formatNumber(file.tokens));
    const digest = pen.colours.dim(file.sha256.slice(0, DIGEST_LENGTH));
    return [
      `${pad(plain(`  ${file.path}`))}${sizes}  ${digest}`,
      ...pen.prose(4, reasonWithSize(file)).map(file.cutAtLine ? pen.colours.red : pen.colours.dim),
      ...lostRules(file, pen),
    ];
  };
  return Object.entries(HEADINGS).map(([when, heading]) => {
    const rows = files.filter((file) => file.when === when).flatMap(rowsOf);
    if (rows.length === 0) return when === 'start' ? section(heading, ['  No instruction file.'], pen) : [];
    return [
      pen.colours.bold(pad(heading)) + pen.colours.dim(`${figures('bytes', 'tokens')}  sha256`),
      ...rows,
    ];
  });
}

function reasonWithSize({ reason, bytes, loadedBytes, cutAtLine }: ExplainedFile): string {
  if (loadedBytes >= bytes) return reason;
  const left = count(bytes - loadedBytes, 'byte');
  return `${reason} (${left} ${cutAtLine ? 'lost' : 'of front matter, comments or space left out'})`;
}

function lostRules({ lostRules: rules }: ExplainedFile, pen: Pen): string[] {
  const shown = rules
    .slice(0, MOST_LISTED)
    .map(({ line, tier, text }) => `lost: line ${line}, ${TIER_NAMES[tier]}: ${text}`);
  const rest = rules.length > MOST_LISTED ? [`and ${count(rules.length - MOST_LISTED, 'more rule')}`] : [];
  return [...shown, ...rest].flatMap((text) => pen.prose(4, text));
}

/** Files that miss for one reason stand together below it. */
function missedFiles(files: readonly ExplainedFile[], pen: Pen): string[] {
  return byReason(files.filter(({ when }) => when === 'never')).flatMap(([reason, group]) => [
    ...pen.prose(2, `${reason}:`).map(pen.colours.yellow),
    ...group.map(({ path, bytes, lostRules: rules }) => {
      const contents = [count(bytes, 'byte'), ...(rules.length > 0 ? [count(rules.length, 'rule')] : [])];
      return `${plain(`    ${path}`)}  ${pen.colours.dim(`(${contents.join(', ')})`)}`;
    }),
  ]);
}

function skillLines(skills: readonly ExplainedSkill[], files: readonly ExplainedFile[], pen: Pen): string[] {
  const bodyTokens = new Map(files.map(({ path, tokens }) => [path, tokens]));
  return byReason(skills).flatMap(([reason, group]) => {
    const listed = group.reduce((sum, { tokens }) => sum + tokens, 0);
    const bodies = group.reduce((sum, { path }) => sum + (bodyTokens.get(path) ?? 0), 0);
    const costs = [
      listed > 0 ? `: ${count(listed, 'token')}${group[0]?.when === 'start' ? ' at start-up' : ''}` : '',
      bodies > 0 ? `; ${count(bodies, 'token')} more on demand` : '',
    ];
    const names = group.map(({ name }) => name);
    return [
      ...pen.prose(2, list(names, { most: MOST_LISTED })),
      ...pen.prose(4, reason + costs.join('')).map(pen.colours.dim),
    ];
  });
}

function byReason<Item extends { reason: string }>(items: readonly Item[]): [string, Item[]][] {
  return [...groupBy(items, ({ reason }) => reason)];
}
