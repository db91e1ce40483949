import type { Restriction, Rule, RuleKind } from '../../model/rule.ts';
import { hasApproval } from './meaning/approval.ts';
import { interpret, type Interpretation } from './meaning/interpret.ts';
import { asWritten, looksLikeCommand } from './names/commands.ts';
import { ruleId } from './rule-id.ts';
import { UNREAD_NAME } from './statements/limits.ts';
import type { Statement } from './statements/statement.ts';
import { tokenize } from './words/tokenize.ts';
import { literalsOf, type Token } from './words/tokens.ts';

export type FoundRule = Omit<Rule, 'file'>;

/** The kind of a statement is the first of these that one of its parts has. */
const KINDS: RuleKind[] = ['enforceable', 'conditional', 'vague'];

const LONGEST_EXCERPT = 200;

/** The rule as advice only. */
export function guidanceOf({ directive, place, alone, unread }: Statement): FoundRule {
  const { prose, sentence, clause } = place;
  const range = alone ? sentence : clause;
  const end = unread ? Math.min(range.end, range.start + LONGEST_EXCERPT) : range.end;
  const text = prose.quote({ start: range.start, end });
  const namesCommand = directive.tier === 'always' && prose.spansIn(clause).some(looksLikeCommand);
  const required = namesCommand ? tokenize(prose, directive.body) : [];
  return {
    id: ruleId(undefined, text),
    ...prose.positionOf(range.start),
    endLine: prose.positionOf(range.end - 1).line,
    text,
    tier: directive.tier,
    kind: 'guidance',
    targets: literalsOf(required.slice(0, endOfObjects(required))).filter(looksLikeCommand),
    except: [],
    branches: [],
    restrictions: [],
  };
}

export function toRule(statement: Statement): { rule: FoundRule; usesList: boolean } {
  const { place, unread } = statement;
  const advice = guidanceOf(statement);
  if (advice.tier === 'always') return { rule: advice, usesList: false };
  if (unread) return { rule: { ...advice, unread }, usesList: false };
  if (hasApproval(place)) advice.tier = 'ask';
  if (place.prose.hasUnreadSpan(place.clause)) advice.unread = UNREAD_NAME;
  const interpretation = interpret(statement, advice.tier === 'ask');
  return interpretation
    ? { rule: restricting(advice, interpretation), usesList: interpretation.usesList }
    : { rule: advice, usesList: false };
}

function restricting(advice: FoundRule, { meanings, byHand, unbidden, instead }: Interpretation): FoundRule {
  const kind = KINDS.find((wanted) => meanings.some((meaning) => meaning.kind === wanted));
  if (!kind) return advice;
  const chosen = meanings.filter((meaning) => meaning.kind === kind);
  const restrictions = chosen.flatMap((meaning) => ('restriction' in meaning ? [meaning.restriction] : []));
  const vague = chosen.find((meaning) => meaning.kind === 'vague')?.vague;
  return {
    ...advice,
    kind,
    targets: unique(restrictions.flatMap(targetsOf)),
    except: unique(restrictions.flatMap((one) => (one.type === 'dependency' ? [] : one.except))),
    branches: unique(restrictions.flatMap((one) => (one.type === 'command' ? one.branches : []))),
    ...(kind === 'enforceable' && { id: ruleId(restrictions[0], advice.text), restrictions }),
    ...(kind === 'enforceable' && unbidden && { tier: 'ask' }),
    ...(kind === 'conditional' && { unconditional: restrictions }),
    ...(vague && { vague }),
    ...(instead && { instead }),
    ...(byHand && restrictions.some(({ type }) => type === 'path') && { directEditsOnly: true }),
  };
}

/** In "run `make lint` before `git push`", only the first is asked for. */
function endOfObjects(tokens: readonly Token[]): number {
  const at = tokens.findIndex(({ type }) => type === 'condition' || type === 'word');
  return at < 0 ? tokens.length : at;
}

function targetsOf(restriction: Restriction): string[] {
  if (restriction.type === 'dependency') return [];
  return restriction.type === 'path' ? restriction.paths : restriction.commands.map(asWritten);
}

function unique(items: readonly string[]): string[] {
  return [...new Set(items)];
}
