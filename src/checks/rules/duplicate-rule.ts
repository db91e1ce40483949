import type { Problem } from '../../model/finding.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { Rule } from '../../model/rule.ts';
import type { Check } from '../check.ts';
import { aboutRule, placeOf } from './rule-place.ts';

/** Shorter statements, such as "Never guess", mean different things in different sections. */
const SHORTEST_BYTES = 32;

export const duplicateRule: Check = {
  id: 'duplicate-rule',
  summary: 'An agent is sent the same rule twice.',
  run({ rules, compiled }) {
    const compiledById = new Map(compiled.map((rule) => [rule.id, rule]));
    const firsts = new Map<string, Rule>();
    return rules.flatMap((rule) => {
      const meaning = meaningOf(rule, compiledById.get(rule.id));
      if (meaning === undefined) return [];
      const first = filesSentWith(rule.file)
        .map((file) => firsts.get(`${file}\0${meaning}`))
        .find((found) => found !== undefined);
      if (!first) firsts.set(`${rule.file}\0${meaning}`, rule);
      return first && !isDeliberate(rule, first) ? [problemFor(rule, first)] : [];
    });
  },
};

/** Saying it twice in one breath is emphasis, and a child file may forbid what the root only asks about. */
function isDeliberate(rule: Rule, first: Rule): boolean {
  return first.file === rule.file
    ? first.endLine >= rule.line
    : first.tier === 'ask' && rule.tier === 'never';
}

function meaningOf({ text, tier, kind }: Rule, compiled: PolicyRule | undefined): string | undefined {
  if (compiled) return JSON.stringify(compiled.restrictions);
  const words = text
    .toLowerCase()
    .replace(/[\s.。!]+/g, ' ')
    .trim();
  const standsAlone =
    kind !== 'conditional' && !/[:：]$/.test(words) && Buffer.byteLength(words) >= SHORTEST_BYTES;
  return standsAlone ? `${tier} ${words}` : undefined;
}

/** The file and its namesakes above it. A CLAUDE.md beside an AGENTS.md is another agent's copy. */
function filesSentWith(file: string): string[] {
  return chainTo(parentOf(file)).map((directory) => childOf(directory, nameOf(file)));
}

function problemFor(rule: Rule, first: Rule): Problem {
  const place = placeOf(first, rule);
  const about = { ...aboutRule(rule), help: 'Keep one of the two, so that they cannot drift apart.' };
  if (first.tier === rule.tier)
    return { ...about, severity: 'notice', message: `This repeats the rule at ${place}.` };
  const message = `This rule and the one at ${place} put the same thing under both Ask first and Never. Never wins.`;
  return { ...about, severity: 'warning', message };
}
