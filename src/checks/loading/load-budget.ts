import { byteLimitOf, budgetedFiles, bytesOf, pastByteLimit } from '../../agents/loading/index.ts';
import { place } from '../../agents/loading/load.ts';
import type { Delivery } from '../../agents/loading/model.ts';
import type { Problem } from '../../model/finding.ts';
import { CONFIG_PATH } from '../../model/layout.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import { nameRule } from '../../model/rule-name.ts';
import { TIERS, type Rule } from '../../model/rule.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';
import { ownDirectories } from './shared.ts';

const MOST_RULES_QUOTED = 4;

interface Overflow {
  /** The first file of the chain that loses text. */
  file: Delivery;
  /** The outermost start directory that shows it. */
  start: string;
  chainBytes: number;
  /** Files further down, which are lost whole. */
  skipped: Set<string>;
}

export const loadBudget: Check = {
  id: 'load-budget',
  summary: "Instructions past Codex's byte limit, which it cuts without telling the model.",
  run(project) {
    const isConfigured = project.config.agents.includes('codex');
    // Codex needs no settings, so until a config names the agents, it may well be in use.
    if (!isConfigured && project.snapshot.exists(CONFIG_PATH)) return [];
    return findOverflows(project).map((overflow) => describe(project, overflow, isConfigured));
  },
};

function findOverflows(project: Project): Overflow[] {
  const own = new Set(project.files.map(({ path }) => path));
  const overflows = new Map<string, Overflow>();
  for (const start of ownDirectories(project)) {
    const chain = budgetedFiles('codex', project.snapshot, start);
    const [file, ...later] = pastByteLimit(chain);
    if (!file || !own.has(file.path)) continue;
    const chainBytes = bytesOf(chain);
    const overflow = overflows.get(file.path) ?? { file, start, chainBytes, skipped: new Set() };
    for (const { path } of later) overflow.skipped.add(path);
    overflows.set(file.path, overflow);
  }
  return [...overflows.values()];
}

function describe(
  project: Project,
  { file, start, chainBytes, skipped }: Overflow,
  isConfigured: boolean,
): Problem {
  const line = file.cutAtLine ?? 1;
  const limit = byteLimitOf('codex', project.snapshot, start) ?? 0;
  const cutOff = project.rules.filter((rule) => rule.file === file.path && rule.endLine >= line);
  const furtherDown = project.rules.filter((rule) => skipped.has(rule.file));
  const size =
    chainBytes === file.bytes
      ? `This file has ${formatNumber(chainBytes)} bytes`
      : `The files from the root down to ${place(start)} have ${formatNumber(chainBytes)} bytes`;
  const skippedFiles = list([...skipped].map(code), { most: 3 });
  const withRules =
    furtherDown.length > 0 ? `, with ${describeRules(furtherDown, ({ file }) => code(file), 1)}` : '';
  const sentences = [
    `${size}, and Codex reads only ${formatNumber(limit)}: the cut falls at line ${line}.`,
    cutOff.length > 0 && `It loses ${describeRules(cutOff, ({ line }) => `line ${line}`)}.`,
    skipped.size > 0 && `Started further down, it skips ${skippedFiles}${withRules}.`,
  ];
  return {
    severity: isConfigured && (start === '' || cutOff.length + furtherDown.length > 0) ? 'error' : 'warning',
    file: file.path,
    line,
    column: 1,
    message: sentences.filter(Boolean).join(' '),
    help: `Move ${count(chainBytes - limit, 'byte')} or more into documents that are read when needed, and keep the boundaries at the top. Or raise \`project_doc_max_bytes\` in \`.codex/config.toml\`.`,
    subject: file.path,
  };
}

/** The concrete and strict ones come first. */
function describeRules(
  rules: readonly Rule[],
  placeOf: (rule: Rule) => string,
  most = MOST_RULES_QUOTED,
): string {
  const weight = ({ kind, tier }: Rule) => (kind === 'enforceable' ? TIERS.length : 0) + TIERS.indexOf(tier);
  const quotes = rules
    .toSorted((a, b) => weight(b) - weight(a))
    .map((rule) => `${nameRule(rule)} (${placeOf(rule)})`);
  return rules.length === 1 ? list(quotes) : `${count(rules.length, 'rule')}: ${list(quotes, { most })}`;
}
