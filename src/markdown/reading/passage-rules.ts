import type { Restriction, Rule, RuleKind } from '../../model/rule.ts';
import { frameOpenedBy, inlineLabel, type Frame } from './frame.ts';
import { readNotes } from './notes.ts';
import type { Passage } from './passages.ts';
import { ruleId } from './rule-id.ts';
import { clausesOf, sentencesOf } from './sentences.ts';
import { statementsOf, type Statement } from './statements.ts';
import { has, literalsOf, tokenize } from './tokens.ts';

type Found = Omit<Rule, 'file'>;

/** The kind of a statement is the first of these that one of its parts has. */
const KINDS: RuleKind[] = ['enforceable', 'conditional', 'vague'];

/** The rules in a passage and in the list below it. */
export function rulesOfPassage(passage: Passage, outer: Frame): Found[] {
  const { prose, children } = passage;
  const { notes, end, markedGuidance } = readNotes(prose);
  const below = (frame: Frame) => children.flatMap((child) => rulesOfPassage(child, frame));
  const last = sentencesOf(prose, { start: 0, end }).at(-1);
  if (!last) return below({ ...outer, tier: undefined });
  const introduces = children.length > 0 && !/[.。]$/.test(prose.slice(last));
  const opened = introduces ? frameOpenedBy(prose, last) : undefined;
  const conditional =
    outer.conditional === true ||
    (introduces && prose.lexicon.cues.premise.at(prose.text, last.start) !== undefined);
  if (opened && !opened.verbs?.length) return below({ ...opened, conditional });

  const label = inlineLabel(prose);
  const isGroupLabel = introduces && prose.boldEnds.some((at) => at >= end - 1) && prose.text.endsWith(':');
  const inherits = passage.role === 'item' && !isGroupLabel;
  const frame = { ...outer, ...(label ?? (inherits ? {} : { tier: undefined })) };
  const listed = children.flatMap(leadingNames);
  const statements = statementsOf(
    { prose, frame, labelled: label !== undefined, listed },
    { start: label?.end ?? 0, end },
  );
  const rules = statements.map((statement): Found => {
    const alone = statements.every((other) => other === statement || other.sentence !== statement.sentence);
    const rule = { ...toRule(passage, statement, alone), ...notes };
    const located =
      statement === statements.at(-1) && end < prose.text.length
        ? { ...rule, endLine: passage.node.position?.end.line ?? rule.endLine }
        : rule;
    if (markedGuidance)
      return { ...located, kind: 'guidance', restrictions: [], targets: [], except: [], branches: [] };
    return frame.underTierHeading && frame.tier === rule.tier ? { ...located, unmarked: true } : located;
  });
  if (statements.some(({ usesList }) => usesList)) return rules;
  const keepsTier = statements.length === 0;
  return [
    ...rules,
    ...below(opened ? { ...opened, conditional } : { ...(keepsTier ? outer : {}), conditional }),
  ];
}

/** The names with which a list item starts, as in "`dist/`: the bundle". */
function leadingNames({ prose }: Passage): string[] {
  const [clause] = clausesOf(prose, { start: 0, end: prose.text.length });
  const tokens = clause ? tokenize(prose, prose.slice(clause)) : [];
  return has(tokens, 'word', 'verb', 'condition', 'except') ? [] : literalsOf(tokens);
}

function toRule({ prose, children }: Passage, statement: Statement, alone: boolean): Found {
  const { tier, meanings, sentence, clause, usesList } = statement;
  const kind = KINDS.find((wanted) => meanings.some((meaning) => meaning.kind === wanted)) ?? 'guidance';
  const restrictions = meanings.flatMap((meaning) => (meaning.kind === kind ? meaning.restrictions : []));
  const range = alone ? sentence : clause;
  const text = prose.quote(range);
  const vague = kind === 'vague' ? meanings.find((meaning) => meaning.vague)?.vague : undefined;
  const lastLine = usesList ? children.at(-1)?.node.position?.end.line : undefined;
  return {
    id: ruleId(kind === 'enforceable' ? restrictions[0] : undefined, text),
    ...prose.positionOf(range.start),
    endLine: lastLine ?? prose.positionOf(range.end - 1).line,
    text,
    tier,
    kind,
    targets: [...new Set([...statement.required, ...restrictions.flatMap(targetsOf)])],
    except: [...new Set(restrictions.flatMap((one) => (one.type === 'dependency' ? [] : one.except)))],
    branches: [...new Set(restrictions.flatMap((one) => (one.type === 'command' ? one.branches : [])))],
    restrictions: kind === 'enforceable' ? restrictions : [],
    ...(kind === 'conditional' && { unconditional: restrictions }),
    ...(vague && { vague }),
    ...(statement.byHand && restrictions.some(({ type }) => type === 'path') && { directEditsOnly: true }),
  };
}

function targetsOf(restriction: Restriction): string[] {
  if (restriction.type === 'dependency') return [];
  return restriction.type === 'path' ? restriction.paths : restriction.commands;
}
