// How a message refers to a rule.
import { TIER_NAMES, type Rule } from './rule.ts';

type Statement = Pick<Rule, 'tier' | 'text'>;

const LONGEST_QUOTE = 120;
const CODE_SPAN_OR_CHARACTER = /(`+).+?\1|./gsu;

/** the rule “Never edit `gen/`”, or the Never rule “Push to main” where a heading gives the tier. */
export function nameRule(rule: Statement): string {
  const kind = statesItsTier(rule) ? 'rule' : `${TIER_NAMES[rule.tier]} rule`;
  return `the ${kind} “${shortened(rule.text.replace(/[.。]$/, ''))}”`;
}

/** "Never edit `gen/`.", or "Never: Push to main." */
export function withTier(rule: Statement): string {
  return statesItsTier(rule) ? rule.text : `${TIER_NAMES[rule.tier]}: ${rule.text}`;
}

function statesItsTier({ tier, text }: Statement): boolean {
  return text.toLowerCase().startsWith(tier);
}

/** A cut inside a code span would turn the rest of the message into code. */
function shortened(text: string): string {
  for (const { index } of text.matchAll(CODE_SPAN_OR_CHARACTER)) {
    if (index >= LONGEST_QUOTE) return `${text.slice(0, index).trimEnd()}…`;
  }
  return text;
}
