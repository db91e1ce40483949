import { TIERS, type Tier } from '../../../model/rule.ts';
import { LETTERS } from '../../vocabulary/letters.ts';
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { guidanceMarkIn } from '../text/notes.ts';
import type { Prose, Range } from '../text/prose.ts';
import { asidesOf, clausesOf, withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, verbsOf } from '../words/tokens.ts';
import { DECORATION, directiveOf } from './directive.ts';

const LONGEST_LABEL = 100;
const TRAILING_MARKS = new RegExp(`(?<=[${LETTERS}])[^${LETTERS}]+$`);

/** What a heading, a label or a lead-in says about the statements below it. */
export interface Frame {
  tier?: Tier;
  /** From "Never edit:", for items that are only a name. */
  verbs?: Verb[];
  /** The tier comes from a heading that is nothing but its name. */
  underTierHeading?: boolean;
  /** From "When releasing:". */
  conditional?: boolean;
  /** From "Never (Guidance only.)". */
  markedGuidance?: boolean;
}

/** The tier whose name is the whole of `range`, decoration and asides apart. */
export function tierNamed(prose: Prose, range: Range): Tier | undefined {
  if (range.end - range.start > LONGEST_LABEL || !prose.mayHoldRule(range)) return undefined;
  const name = nameIn(prose, range);
  return TIERS.find((tier) => prose.lexicon.tiers[tier].is(name));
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
  const clauses = clausesOf(prose, range);
  const frames = [...clauses, ...asidesOf(prose, range)].flatMap((part): Frame[] => {
    const tier = tierNamed(prose, part);
    if (tier) return [{ tier }];
    if (prose.lexicon.cues.untouchableTitle.is(nameIn(prose, part)))
      return [{ tier: 'never', verbs: ['edit'] }];
    const directive = directiveOf(prose.slice(part), prose.lexicon);
    if (!directive || directive.tier === 'always') return [];
    const tokens = tokenize(prose, `${directive.lead} ${directive.body}`);
    const isOpenEnded = !has(
      tokens,
      'word',
      'literal',
      'topic',
      'action',
      'addDependency',
      'condition',
      'branch',
      'branchName',
      'unbidden',
    );
    const verbs = verbsOf(tokens);
    // "Do and don't" holds both kinds.
    const isMixed = verbs.length === 0 && has(tokens, 'and', 'or', 'comma');
    // "Never push without asking" is a whole rule.
    const isWhole =
      !prose.text.endsWith(':') &&
      !has(tokens, 'file', 'pronoun') &&
      (verbs.includes('push') || (verbs.includes('commit') && directive.tier === 'ask'));
    return isOpenEnded && !isMixed && !isWhole ? [{ tier: directive.tier, verbs }] : [];
  });
  const [frame] = frames;
  return frame && { ...frames.find(({ tier, verbs }) => tier === frame.tier && verbs), ...frame };
}

/** The frame for the list that `prose` introduces. `leadIn` is its last sentence, when that runs on into the list. */
export function frameBelow(prose: Prose, leadIn: Range | undefined, outer: Frame): Frame {
  const text = leadIn ? prose.slice(leadIn).replace(DECORATION, '') : '';
  const conditional = outer.conditional === true || prose.lexicon.cues.premise.starts(text);
  const opened = leadIn && frameOpenedBy(prose, leadIn);
  return {
    ...(opened ?? (outer.tier && turnsAround(prose) ? {} : outer)),
    conditional,
    markedGuidance: isMarked(prose, outer),
  };
}

/** The frame of a heading's section. */
export function frameOfHeading(prose: Prose, outer: Frame): Frame {
  const { whole } = prose;
  const text = prose.text.replace(DECORATION, '');
  const conditional = outer.conditional === true || prose.lexicon.cues.occasion.starts(text);
  const opened = frameOpenedBy(prose, whole);
  const own = opened && { ...opened, underTierHeading: tierNamed(prose, whole) !== undefined };
  return {
    ...(own ?? (outer.tier && turnsAround(prose) ? {} : outer)),
    conditional,
    markedGuidance: isMarked(prose, outer),
  };
}

function isMarked(prose: Prose, outer: Frame): boolean {
  return outer.markedGuidance === true || guidanceMarkIn(prose) !== undefined;
}

/** Inside a Never section, "Use these instead" and "Exceptions" introduce what is allowed. */
function turnsAround({ text, lexicon: { cues } }: Prose): boolean {
  return (cues.alternative.find(text) ?? cues.allowance.find(text)) !== undefined;
}

/** The label in "🚫 **Never:** commit secrets", and where the statement after it starts. */
export function inlineLabel(prose: Prose, range: Range): { tier: Tier; end: number } | undefined {
  if (!prose.hasHint) return undefined;
  const separator = /:| [—-] /.exec(prose.slice(range).slice(0, LONGEST_LABEL));
  if (!separator) return undefined;
  const tier = tierNamed(prose, { start: 0, end: separator.index });
  return tier && { tier, end: separator.index + separator[0].length };
}
