import { type Tier } from '../../../model/rule.ts';
import type { Verb } from '../../vocabulary/vocabulary.ts';
import type { Prose, Range } from '../text/prose.ts';
import { asidesOf, clausesOf } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, hasRole, OBJECTS, verbsOf, type Token } from '../words/tokens.ts';
import { directiveOf } from './directive.ts';
import { frameOfBan, hasApprovalAside, isApproval, LONGEST_LABEL, nameIn, tierNamed } from './tier-names.ts';

/** With one of these, a directive does not wait for the items below it. */
const COMPLETING: Token['type'][] = [...OBJECTS, 'condition', 'branch', 'unbidden'];

/** What a heading, a label or a lead-in says about the statements below it. */
export interface Frame {
  tier?: Tier;
  /** From "Never edit:", for items that are only a name. */
  verbs?: Verb[];
  /** The tier comes from a heading that is nothing but its name. */
  underTierHeading?: boolean;
  /** From "Forbidden commands". */
  listsCommands?: boolean;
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

/** The frame that text such as "Never", "Ask before running" or "Protected files (do not edit)" opens. */
export function frameOpenedBy(prose: Prose, range: Range): Frame | undefined {
  if (range.end - range.start > LONGEST_LABEL * 3 || !prose.mayHoldRule(range)) return undefined;
  const parts = [...clausesOf(prose, range), ...asidesOf(prose, range)];
  const frames = parts.flatMap((part) => frameOfPart(prose, part) ?? []);
  const [frame] = frames;
  if (!frame) return undefined;
  // After "Never read these", a bare "ask the user" is the way round, not a waiver.
  const asks = frames.some(
    ({ tier, verbs }) => tier === 'ask' && (verbs ? verbs.length > 0 : !frame.verbs?.length),
  );
  const isWaived = frame.tier === 'never' && (asks || parts.some((part) => isApproval(prose, part)));
  const withVerbs = frames.find(({ tier, verbs }) => tier === frame.tier && verbs);
  const listsCommands = prose.lexicon.cues.commandTitle.ends(nameIn(prose, range));
  return { ...withVerbs, ...frame, ...(isWaived && { tier: 'ask' }), listsCommands };
}

export function frameOfPart(prose: Prose, part: Range): Frame | undefined {
  if (!prose.mayHoldRule(part)) return undefined;
  const tier = tierNamed(prose, part);
  if (tier) return { tier, unlessAsked: hasApprovalAside(prose, part) };
  if (prose.lexicon.cues.untouchableTitle.is(nameIn(prose, part))) return { tier: 'never', verbs: ['edit'] };
  const ban = frameOfBan(prose, part);
  if (ban) return ban;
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

/** Below "Protected values (do not change)", a path says where a value stands. */
export function isTitleOfParts(prose: Prose): boolean {
  return prose.lexicon.cues.partTitle.is(nameIn(prose, prose.whole));
}

/** "Do not touch these files and settings" waits for its list as much as "do not touch these files". */
function withoutOtherNouns(tokens: readonly Token[]): readonly Token[] {
  const isList = has(tokens, 'file') && has(tokens, 'and', 'or');
  return isList
    ? tokens.filter((token) => !hasRole([token], 'part') && !hasRole([token], 'contents'))
    : tokens;
}
