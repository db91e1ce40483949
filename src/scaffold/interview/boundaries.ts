import { phraseRule } from '../../markdown/phrase.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import type { Rule } from '../../model/rule.ts';
import type { Project } from '../../project/project.ts';
import { describeReplay } from '../../project/replay.ts';
import type { Proposal } from '../../project/survey/types.ts';
import { asBoundary, type Boundary, type BoundaryTier } from '../answers.ts';
import { lacksTier, starterRules } from '../starter-rules.ts';
import type { Choice } from './asker.ts';
import { askOwnRule } from './own-rule.ts';
import { askChecklist, collect, type Interview } from './shared.ts';

const QUESTIONS: Record<BoundaryTier, string> = {
  ask: 'Ask first: what needs a person to agree?',
  never: 'Never: what must the hook refuse?',
};

type Row =
  | { type: 'proposal'; rule: Boundary; proposal?: Proposal }
  | { type: 'exemption'; proposal: Proposal }
  | { type: 'written'; id: string };

export async function askBoundaries(
  interview: Interview,
  tier: BoundaryTier,
): Promise<{ rules: (Boundary | string)[]; guidanceOnly: string[] }> {
  const { asker, project } = interview;
  const written = project.rules.filter((rule) => rule.tier === tier && rule.kind === 'enforceable');
  const { picked: rows, wantsMore } = await askChecklist(asker, {
    question: QUESTIONS[tier],
    choices: [...proposedRows(interview, tier), ...written.map(writtenRow)],
    more: 'One of my own…',
    isRequired: lacksTier(project, tier),
  });

  const rules = rows.flatMap((row) => {
    if (row.type !== 'proposal') return [];
    const isExempt = rows.some((other) => other.type === 'exemption' && other.proposal === row.proposal);
    return [row.proposal && !isExempt ? withoutExemption(row.proposal) : row.rule];
  });
  const own = wantsMore ? await collect(() => askOwnRule(asker, project.snapshot, tier)) : [];
  const backed = rows.flatMap((row) => (row.type === 'written' ? row.id : []));
  return {
    rules: [...rules, ...own],
    guidanceOnly: written.map(({ id }) => id).filter((id) => !backed.includes(id)),
  };
}

function proposedRows({ project, survey, offers }: Interview, tier: BoundaryTier): Choice<Row>[] {
  const rows = offers.boundaries
    .filter((offer) => offer.tier === tier)
    .flatMap((offer) => rowsFor(project, offer));
  if (!lacksTier(project, tier) || rows.some((row) => row.checked)) return rows;

  const { language } = project.config;
  const rule = starterRules(language, survey.defaultBranch)[tier];
  const label = phraseRule({ tier, ...rule }, language);
  const same = rows.find((row) => row.label === label);
  const starter: Choice<Row> = same ?? {
    label,
    evidence: 'a starter rule',
    value: { type: 'proposal', rule },
  };
  return [{ ...starter, checked: true }, ...rows.filter((row) => row !== same)];
}

/** The proposal, and below it the exemption that history calls for. */
function rowsFor(project: Project, proposal: Proposal & { accepted: boolean }): Choice<Row>[] {
  const { tier, exemption, accepted } = proposal;
  const { restriction } = withoutExemption(proposal);
  const row: Choice<Row> = {
    label: phraseRule({ tier, restriction }, project.config.language),
    evidence: evidenceFor(project, proposal),
    value: { type: 'proposal', rule: asBoundary(proposal), proposal },
    checked: accepted,
  };
  if (!exemption) return [row];
  const label = `└ Exempt ${list(exemption.paths.map(code))} from it?`;
  return [
    row,
    { label, evidence: exemption.evidence, value: { type: 'exemption', proposal }, checked: true },
  ];
}

function writtenRow({ id, text, targets, file, line }: Rule): Choice<Row> {
  // The targets may stand in the sentence before, or in a list below.
  const unnamed = targets.filter((target) => !text.includes(target)).map(code);
  return {
    label: unnamed.length > 0 ? `${text} (${list(unnamed, { most: 3 })})` : text,
    evidence: `already in ${file}:${line}; untick to mark it as guidance that no hook enforces`,
    value: { type: 'written', id },
    checked: true,
  };
}

function evidenceFor({ rules }: Project, proposal: Proposal): string {
  const { topic, evidence, matchedFiles, replay, exemption } = proposal;
  const vague = rules.find((rule) => rule.vague?.topic === topic);
  return [
    evidence,
    matchedFiles > 0 && !evidence.startsWith(`${formatNumber(matchedFiles)} `) && count(matchedFiles, 'file'),
    replay && !exemption && describeReplay(replay),
    vague && `makes ${vague.file}:${vague.line} concrete`,
  ]
    .filter(Boolean)
    .join('; ');
}

function withoutExemption(proposal: Proposal): Boundary {
  const { restriction, exemption } = proposal;
  if (restriction.type !== 'path' || !exemption) return asBoundary(proposal);
  const except = restriction.except.filter((path) => !exemption.paths.includes(path));
  return asBoundary({ ...proposal, restriction: { ...restriction, except } });
}
