import { TIERS, type Tier } from '../../../model/rule.ts';
import { LETTERS } from '../../vocabulary/letters.ts';
import { isDirectory, looksLikePath } from '../names/paths.ts';
import { FULL_STOP, type Prose, type Range } from '../text/prose.ts';
import { asidesOf, withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { DECORATION } from './directive.ts';
import type { Frame } from './frame.ts';

export const LONGEST_LABEL = 100;
/** A code span is not one: "Never `make drop`" is a rule, and no label. */
const TRAILING_MARKS = new RegExp(String.raw`(?<=[${LETTERS}])[^${LETTERS}\ue000-\uf8ff]+$`);

/** The tier whose name is the whole of `range`, decoration and asides apart. */
export function tierNamed(prose: Prose, range: Range): Tier | undefined {
  if (range.end - range.start > LONGEST_LABEL || !prose.mayHoldRule(range)) return undefined;
  const name = nameIn(prose, range);
  const tier = TIERS.find((one) => prose.lexicon.tiers[one].is(name));
  return tier === 'never' && hasApprovalAside(prose, range) ? 'ask' : tier;
}

/** The frame below "Forbidden patterns" or "Blocked commands", which are no tier's name. */
export function frameOfBan(prose: Prose, title: Range): Frame | undefined {
  if (!prose.lexicon.cues.banTitle.is(nameIn(prose, title))) return undefined;
  return { tier: hasApprovalAside(prose, title) ? 'ask' : 'never' };
}

export function hasApprovalAside(prose: Prose, range: Range): boolean {
  return asidesOf(prose, range).some((aside) => isApproval(prose, aside));
}

export function isApproval(prose: Prose, range: Range): boolean {
  return prose.lexicon.cues.approval.starts(prose.slice(range));
}

/** "Confirm with the user first." */
export function saysAskFirst(prose: Prose, range: Range): boolean {
  return prose.lexicon.cues.askFirst.is(prose.slice(range).replace(FULL_STOP, ''));
}

export function nameIn(prose: Prose, range: Range): string {
  return withoutAsides(prose.slice(range))
    .replace(/\( *\)/g, '')
    .replace(DECORATION, '')
    .replace(TRAILING_MARKS, '');
}

/** The label in "🚫 **Never:** commit secrets", and where the statement after it starts. */
export function inlineLabel(prose: Prose, range: Range): { frame: Frame; end: number } | undefined {
  if (!prose.hasHint) return undefined;
  const separator = /:| [—-] /.exec(prose.slice(range).slice(0, LONGEST_LABEL));
  if (!separator) return undefined;
  const label = { start: range.start, end: range.start + separator.index };
  const end = label.end + separator[0].length;
  const tier = tierNamed(prose, label);
  // "Read-only: `make check`" says what a command is like.
  const [name = ''] = prose.spansIn({ start: end, end: end + 2 });
  if (
    prose.lexicon.cues.untouchableLabel.is(nameIn(prose, label)) &&
    isDirectory(name) &&
    looksLikePath(name)
  )
    return { frame: { tier: 'never', verbs: ['edit'] }, end };
  // "Forbidden errors: run `login`" is about something else.
  const opensWithName = () =>
    tokenize(prose, prose.slice({ start: end, end: end + LONGEST_LABEL }))[0]?.type === 'literal';
  const ban = frameOfBan(prose, label);
  const frame = tier ? { tier } : ban && opensWithName() ? ban : undefined;
  return frame && { frame, end };
}
