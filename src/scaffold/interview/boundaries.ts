import { phraseRule } from '../../markdown/phrase.ts';
import { code, count, formatNumber, list } from '../../model/prose.ts';
import type { Rule } from '../../model/rule.ts';
import type { Project } from '../../project/project.ts';
import { describeReplay } from '../../project/replay.ts';
import type { Proposal } from '../../project/survey/types.ts';
import type { Boundary, BoundaryTier } from '../answers.ts';
import { asBoundary, lacksTier, starterRules } from '../offers.ts';
import type { Choice } from './asker.ts';
import { collect, isListed, OWN, type Interview } from './interview.ts';
import { askOwnRule } from './own-rule.ts';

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
  const choices = [...proposedRows(interview, tier), ...written.map(writtenRow)];
  const picked = await asker.many<Row | typeof OWN>(
    QUESTIONS[tier],
    [...choices, { label: 'One of my own…', value: OWN }],
    lacksTier(project, tier) ? 1 : 0,
  );

  const rows = picked.filter(isListed);
  const rules = rows.flatMap((row) => {
    if (row.type !== 'proposal') return [];
    const isExempt = rows.some((other) => other.type === 'exemption' && other.proposal === row.proposal);
    return [row.proposal && !isExempt ? withoutExemption(row.proposal) : row.rule];
  });
  const own = picked.includes(OWN) ? await collect(() => askOwnRule(asker, project.snapshot, tier)) : [];
  const backed = rows.flatMap((row) => (row.type === 'written' ? row.id : []));
  return {
    rules: [...rules, ...own],
    guidanceOnly: written.map(({ id }) => id).filter((id) => !backed.includes(id)),
  };
}

function proposedRows({ project, survey, offers }: Interview, tier: BoundaryTier): Choice<Row>[] {
  const { language } = project.config;
  const labelOf = ({ restriction }: Boundary) => phraseRule({ tier, restriction }, language);
  const rows = offers.boundaries
    .filter((offer) => offer.tier === tier)
    .flatMap((proposal): Choice<Row>[] => {
      const vague = vagueRuleOn(project, proposal);
      const row = {
        label: labelOf(withoutExemption(proposal)),
        evidence: evidenceFor(proposal, vague),
        value: { type: 'proposal', rule: asBoundary(proposal), proposal },
        checked: proposal.accepted,
      } as const;
      if (!proposal.exemption) return [row];
      const { paths, evidence } = proposal.exemption;
      const label = `└ Exempt ${list(paths.map(code))} from it?`;
      return [row, { label, evidence, value: { type: 'exemption', proposal }, checked: true }];
    });
  if (!lacksTier(project, tier) || rows.some((row) => row.checked)) return rows;

  const rule = starterRules(language, survey.defaultBranch)[tier];
  const starter = {
    label: labelOf(rule),
    evidence: 'a starter rule',
    value: { type: 'proposal', rule },
  } as const;
  const same = rows.find((row) => row.label === starter.label);
  return [{ ...(same ?? starter), checked: true }, ...rows.filter((row) => row !== same)];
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

function evidenceFor(
  { evidence, matchedFiles, replay, exemption }: Proposal,
  vague: Rule | undefined,
): string {
  return [
    evidence,
    matchedFiles > 0 && !evidence.startsWith(`${formatNumber(matchedFiles)} `) && count(matchedFiles, 'file'),
    replay && !exemption && describeReplay(replay),
    vague && `makes ${vague.file}:${vague.line} concrete`,
  ]
    .filter(Boolean)
    .join('; ');
}

function vagueRuleOn({ rules }: Project, { topic }: Proposal): Rule | undefined {
  return rules.find(({ vague }) => vague?.topic === topic);
}

function withoutExemption(proposal: Proposal): Boundary {
  const { restriction, exemption } = proposal;
  if (restriction.type !== 'path' || !exemption) return asBoundary(proposal);
  const except = restriction.except.filter((path) => !exemption.paths.includes(path));
  return asBoundary({ ...proposal, restriction: { ...restriction, except } });
}
