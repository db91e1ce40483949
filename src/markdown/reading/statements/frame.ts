import { TIERS, type Tier } from '../../../model/rule.ts';
import { LETTERS } from '../../vocabulary/letters.ts';
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { isDirectory, looksLikePath } from '../names/paths.ts';
import { guidanceMarkIn } from '../text/notes.ts';
import type { Prose, Range } from '../text/prose.ts';
import { asidesOf, clausesOf, withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, hasRole, OBJECTS, topicOf, verbsOf, type Token } from '../words/tokens.ts';
import { DECORATION, directiveOf } from './directive.ts';

const LONGEST_LABEL = 100;
/** A code span is not one: "Never `make drop`" is a rule, and no label. */
const TRAILING_MARKS = new RegExp(String.raw`(?<=[${LETTERS}])[^${LETTERS}\ue000-\uf8ff]+$`);
/** With one of these, a directive does not wait for the items below it. */
const COMPLETING: Token['type'][] = [...OBJECTS, 'condition', 'branch', 'unbidden'];

/** What a heading, a label or a lead-in says about the statements below it. */
export interface Frame {
  tier?: Tier;
  /** From "Never edit:", for items that are only a name. */
  verbs?: Verb[];
  /** The tier comes from a heading that is nothing but its name. */
  underTierHeading?: boolean;
  /** It holds only for items that open with a name. */
  onlyForNames?: boolean;
  /** It holds only for items that name a deed, as below "Anti-patterns". */
  onlyForDeeds?: boolean;
  /** From "Never do these unless asked". It also holds for an item with a "never" of its own. */
  unlessAsked?: boolean;
  /** From "When releasing:". */
  conditional?: boolean;
  /** From "Never (Guidance only.)". */
  markedGuidance?: boolean;
}

/** The tier whose name is the whole of `range`, decoration and asides apart. */
export function tierNamed(prose: Prose, range: Range): Tier | undefined {
  if (range.end - range.start > LONGEST_LABEL || !prose.mayHoldRule(range)) return undefined;
  const name = nameIn(prose, range);
  const tier = TIERS.find((one) => prose.lexicon.tiers[one].is(name));
  return tier === 'never' && hasApprovalAside(prose, range) ? 'ask' : tier;
}

function hasApprovalAside(prose: Prose, range: Range): boolean {
  return asidesOf(prose, range).some((aside) => isApproval(prose, aside));
}

function isApproval(prose: Prose, range: Range): boolean {
  return prose.lexicon.cues.approval.starts(prose.slice(range));
}

function nameIn(prose: Prose, range: Range): string {
  return withoutAsides(prose.slice(range))
    .replace(/\( *\)/g, '')
    .replace(DECORATION, '')
    .replace(TRAILING_MARKS, '');
}

/** The frame that text such as "Never", "Ask before running" or "Protected files (do not edit)" opens. */
export function frameOpenedBy(prose: Prose, range: Range): Frame | undefined {
  if (range.end - range.start > LONGEST_LABEL * 3 || !prose.mayHoldRule(range)) return undefined;
  const parts = [...clausesOf(prose, range), ...asidesOf(prose, range)];
  const frames = parts.flatMap((part) => frameOfPart(prose, part) ?? []);
  const [frame] = frames;
  if (!frame) return undefined;
  const isWaived = frame.tier === 'never' && parts.some((part) => isApproval(prose, part));
  const withVerbs = frames.find(({ tier, verbs }) => tier === frame.tier && verbs);
  return { ...withVerbs, ...frame, ...(isWaived && { tier: 'ask' }) };
}

function frameOfPart(prose: Prose, part: Range): Frame | undefined {
  if (!prose.mayHoldRule(part)) return undefined;
  const tier = tierNamed(prose, part);
  if (tier) return { tier, unlessAsked: hasApprovalAside(prose, part) };
  if (prose.lexicon.cues.untouchableTitle.is(nameIn(prose, part))) return { tier: 'never', verbs: ['edit'] };
  if (prose.lexicon.cues.banTitle.is(nameIn(prose, part))) return { tier: 'never' };
  const directive = directiveOf(prose.slice(part), prose.lexicon);
  if (!directive || directive.tier === 'always') return undefined;
  const tokens = withoutOtherNouns(tokenize(prose, `${directive.lead} ${directive.body}`));
  const verbs = verbsOf(tokens);
  // "Do and don't" holds both kinds.
  const isMixed = verbs.length === 0 && has(tokens, 'and', 'or', 'comma');
  // "Never push" and "never commit without asking" need no object.
  const needsNoObject = verbs.includes('push') || (verbs.includes('commit') && directive.tier === 'ask');
  const pointsAhead = prose.text.endsWith(':') || has(tokens, 'file', 'pronoun');
  const isWholeRule = has(tokens, ...COMPLETING) || (needsNoObject && !pointsAhead);
  return isWholeRule || isMixed
    ? undefined
    : { tier: directive.tier, verbs, unlessAsked: directive.unlessAsked && verbs.length === 0 };
}

/** "Do not touch these files and settings" waits for its list as much as "do not touch these files". */
function withoutOtherNouns(tokens: readonly Token[]): readonly Token[] {
  const isList = has(tokens, 'file') && has(tokens, 'and', 'or');
  return isList
    ? tokens.filter((token) => !hasRole([token], 'part') && !hasRole([token], 'contents'))
    : tokens;
}

/** The frame for the list that `prose` introduces. `leadIn` is its last sentence, when that runs on into the list. */
export function frameBelow(prose: Prose, leadIn: Range | undefined, outer: Frame): Frame {
  const text = leadIn ? prose.slice(leadIn).replace(DECORATION, '') : '';
  const opened = leadIn && frameOpenedBy(prose, leadIn);
  const { premise, occasion, approval } = prose.lexicon.cues;
  // Below "Do not touch", "Rebuild whenever you change:" does not list what is forbidden.
  const isOwnMatter = outer.tier !== undefined && !opened && occasion.find(text) !== undefined;
  return nested(
    prose,
    outer,
    opened,
    (premise.starts(text) && !approval.starts(text.replace(/,.*/, ''))) || isOwnMatter,
  );
}

/** The frame of a heading's section. */
export function frameOfHeading(prose: Prose, outer: Frame): Frame {
  const opened = frameOpenedBy(prose, prose.whole);
  const own = opened && { ...opened, underTierHeading: tierNamed(prose, prose.whole) !== undefined };
  return nested(
    prose,
    outer,
    own ?? frameOfGeneratedFiles(prose) ?? frameOfMistakes(prose),
    prose.lexicon.cues.occasion.starts(prose.text.replace(DECORATION, '')),
  );
}

/** The heading "Do not edit generated files" is a rule, and also a title for a list of those files. */
function frameOfGeneratedFiles(prose: Prose): Frame | undefined {
  const directive = prose.hasHint ? directiveOf(prose.text, prose.lexicon) : undefined;
  if (directive?.tier !== 'never') return undefined;
  const tokens = tokenize(prose, `${directive.lead} ${directive.body}`);
  const isOnlyThat = topicOf(tokens) === 'generated' && !has(tokens, 'word', 'literal', 'condition');
  return isOnlyThat ? { tier: 'never', verbs: verbsOf(tokens), onlyForNames: true } : undefined;
}

function frameOfMistakes(prose: Prose): Frame | undefined {
  const listsMistakes = prose.hasHint && prose.lexicon.cues.mistakeTitle.is(nameIn(prose, prose.whole));
  return listsMistakes ? { tier: 'never', onlyForDeeds: true } : undefined;
}

/** A title's own tier replaces the outer one. Conditions and the guidance mark add up. */
function nested(title: Prose, outer: Frame, own: Frame | undefined, isCondition: boolean): Frame {
  return {
    ...(own ?? (outer.tier && turnsAround(title) ? {} : outer)),
    conditional: isCondition || outer.conditional === true,
    markedGuidance: outer.markedGuidance === true || guidanceMarkIn(title) !== undefined,
  };
}

/** Inside a Never section, "Use these instead" and "Exceptions" introduce what is allowed. */
function turnsAround({ text, lexicon: { cues } }: Prose): boolean {
  return (cues.alternative.find(text) ?? cues.allowance.find(text)) !== undefined;
}

/** The label in "🚫 **Never:** commit secrets", and where the statement after it starts. */
export function inlineLabel(prose: Prose, range: Range): { frame: Frame; end: number } | undefined {
  if (!prose.hasHint) return undefined;
  const separator = /:| [—-] /.exec(prose.slice(range).slice(0, LONGEST_LABEL));
  if (!separator) return undefined;
  const label = { start: 0, end: separator.index };
  const end = separator.index + separator[0].length;
  const tier = tierNamed(prose, label);
  // "Read-only: `make check`" says what a command is like.
  const [name = ''] = prose.spansIn({ start: end, end: end + 2 });
  if (
    prose.lexicon.cues.untouchableLabel.is(nameIn(prose, label)) &&
    isDirectory(name) &&
    looksLikePath(name)
  )
    return { frame: { tier: 'never', verbs: ['edit'] }, end };
  return tier && { frame: { tier }, end };
}
