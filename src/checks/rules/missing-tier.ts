import { tierHeading } from '../../markdown/phrase.ts';
import type { Problem } from '../../model/finding.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { code, list } from '../../model/prose.ts';
import { TIER_NAMES, TIERS, type Tier } from '../../model/rule.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';

const PURPOSES: Record<Tier, string> = {
  always: 'what it must do on every change',
  ask: "what needs a person's approval",
  never: 'what it must leave alone',
};

export const missingTier: Check = {
  id: 'missing-tier',
  summary: 'The repository has no Always, Ask first or Never rule.',
  run(project) {
    // The rules of an unreadable file are unknown, and it has a finding of its own.
    if (project.files.some((file) => file.unreadable)) return [];
    const missing = TIERS.filter((tier) => !project.rules.some((rule) => rule.tier === tier));
    return missing.length > 0 ? [problemFor(missing, project)] : [];
  },
};

function problemFor(missing: readonly Tier[], { files, config }: Project): Problem {
  const names = missing.map((tier) => TIER_NAMES[tier]);
  const emptySections = files.flatMap(({ path, sections }) =>
    sections.filter(({ tier }) => missing.includes(tier)).map(({ line }) => ({ file: path, line })),
  );
  const headings = missing.map((tier) => code(`## ${tierHeading(tier, config.language)}`));
  const purposes = missing.map((tier) => PURPOSES[tier]);
  const lack =
    files.length === 0 ? 'There is no instruction file' : `There is no ${list(names, { joiner: 'or' })} rule`;
  return {
    severity: 'warning',
    ...(emptySections[0] ?? { file: files[0]?.path ?? ROOT_INSTRUCTIONS, line: 1 }),
    column: 1,
    message: `${lack}, so an agent is not told ${list(purposes, { joiner: 'or' })}.`,
    help: `Write at least one rule under ${list(headings)}, or run \`agents-init init\` for proposals.`,
    subject: names.join(', '),
  };
}
