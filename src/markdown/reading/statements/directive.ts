import type { Tier } from '../../../model/rule.ts';
import type { Lexicon } from '../../vocabulary/index.ts';
import { LETTERS } from '../../vocabulary/letters.ts';
import type { Match, Matcher } from '../../vocabulary/matcher.ts';
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { withoutAsides } from '../text/sentences.ts';

/** A clause that tells the reader what to do, cut around the words that make it so. */
export interface Directive {
  tier: Tier;
  /** What stands before those words: a subject, a condition or nothing. */
  lead: string;
  body: string;
  /** Of the form "use `a`, not `b`". The verb is in the lead. */
  contrast?: boolean;
  /** Of the form "never X without approval". */
  unlessAsked?: boolean;
  /** Meant but not written, as in "`a` is read-only". */
  verbs?: Verb[];
}

/** What a wording that only implies a rule gives of it. The tier is Never unless it says otherwise. */
export type Implied = Pick<Directive, 'body' | 'verbs'> & Partial<Pick<Directive, 'tier' | 'lead'>>;

/** Bullets, numbers and emoji before the first word. */
export const DECORATION = new RegExp(
  String.raw`^(?:[^${LETTERS}\ue000-\uf8ff.("「-]|\.(?![A-Za-z])|-(?![-A-Za-z]))+`,
);
/** The middle of "`a` instead of `b`, and `c` instead of `d`". */
const NEXT_CHOICE = /(?:,|,? and) [\ue000-\uf8ff] (?:instead of|rather than|not)(?= [\ue000-\uf8ff])/g;
const OPENS_WITH_NAME =
  /^ ?((calling|invoking|running|using|bare|plain|raw) )?([\ue000-\uf8ff]|(npm|yarn|pip)\b)/;

export function directiveOf(clause: string, lexicon: Lexicon): Directive | undefined {
  if (!lexicon.hints.occurIn(clause)) return undefined;
  const { cues, verbLast } = lexicon;
  const text = clause.replace(DECORATION, '');
  const main = withoutAsides(text).replace(/[()]/g, ' ');
  const around = (tier: Tier, cue: Match): Directive => {
    const [lead, body] = [text.slice(0, cue.start), text.slice(cue.end)];
    const bodyFirst = verbLast
      ? /[^ -~]/.test(text.slice(cue.start, cue.end))
      : main.slice(cue.end).trim() === '';
    return bodyFirst ? { tier, lead: '', body: `${lead} ${body}` } : { tier, lead, body };
  };
  const counts = (cue: Match | undefined) => (cue && isMeant(cue, main, lexicon) ? cue : undefined);
  const contrast = contrastIn(text, lexicon);
  const prohibition = prohibitionsIn(main, lexicon).find(counts);
  if (contrast && (!prohibition || prohibition.start >= contrast.lead.length)) return contrast;
  if (prohibition) return prohibitionOrDuty(around('never', prohibition), lexicon);
  const ask = counts(cues.ask.find(main));
  if (ask) {
    const directive = around('ask', ask);
    // "Ask first, unless the user has asked for it" says the same twice.
    const body = without(cues.approval, directive.body) ?? directive.body;
    return { ...directive, body: without(cues.askRemainder, body) ?? body };
  }
  const duty = counts(cues.duty.find(main));
  return duty && around('always', duty);
}

/** A clause that has its tier from a heading or label. */
export function bareDirective(tier: Tier, clause: string, lexicon: Lexicon): Directive {
  const text = clause.replace(DECORATION, '');
  const body = (tier === 'ask' ? without(lexicon.cues.askRemainder, text) : undefined) ?? text;
  return tier === 'always' ? { tier, lead: '', body } : prohibitionOrDuty({ tier, lead: '', body }, lexicon);
}

/** "Never skip X" is a duty, and "never X without approval" is Ask first. */
function prohibitionOrDuty(directive: Directive, { cues, verbLast }: Lexicon): Directive {
  const words = directive.body.trim();
  const isOmission = verbLast ? cues.omission.ends(words) : cues.omission.starts(words);
  if (directive.tier === 'never' && isOmission) return { ...directive, tier: 'always' };
  const [lead, body] = [directive.lead, directive.body].map((text) => without(cues.approval, text));
  const unlessAsked = lead !== undefined || body !== undefined;
  const forbidden = body ?? directive.body;
  return {
    tier: unlessAsked ? 'ask' : directive.tier,
    unlessAsked,
    lead: lead ?? directive.lead,
    body: forbidden.slice(0, cues.insteadOf.find(forbidden)?.start),
  };
}

function without(terms: Matcher, text: string): string | undefined {
  const found = terms.find(text);
  if (!found) return undefined;
  const [before, after] = [text.slice(0, found.start), text.slice(found.end)];
  // A phrase that runs to the end takes the closing parenthesis of its aside with it.
  return after === '' ? before.replace(/\($/, '') : before + after;
}

function prohibitionsIn(text: string, { cues }: Lexicon): Match[] {
  const modal = cues.prohibition.find(text);
  const imperatives = cues.imperative.all(text).filter((cue) => {
    const before = text.slice(0, cue.start).trimEnd();
    return (
      before === '' ||
      before.endsWith(',') ||
      /[A-Z]/.test(text.charAt(cue.start)) ||
      cues.opener.ends(before.slice(-20))
    );
  });
  return [...(modal ? [modal] : []), ...imperatives].sort((a, b) => a.start - b.start);
}

/** Not inside quotation marks, nor part of "you do not need to". */
function isMeant(cue: Match, text: string, { cues }: Lexicon): boolean {
  const isQuoted = text.slice(0, cue.start).split(/["「」]/).length % 2 === 0;
  const permission = cues.permission.find(text);
  const overlaps = permission && cue.end > permission.start && cue.start < permission.end;
  return !isQuoted && !overlaps;
}

function contrastIn(text: string, { cues, verbs }: Lexicon): Directive | undefined {
  // What follows the parentheses goes on with the better choice, unless it says when both hold.
  const open = text.replace(
    /\((?=not |never )([^()]*)\)(?:(?:,(?: and)? [\ue000-\uf8ff]| to (?:avoid|ensure) ).*)?/i,
    ',$1 ',
  );
  const cue = cues.contrast.find(withoutAsides(open));
  if (!cue) return undefined;
  const [lead, body] = [
    open.slice(0, cue.start),
    open
      .slice(cue.end)
      .replace(NEXT_CHOICE, ',')
      .replace(/^ (?:with|via)(?= )/, ''),
  ];
  const comparesNames =
    /(,|[\ue000-\uf8ff](?: \(\w+\)| directly)?|pnpm|bun|uv) ?$/i.test(lead) && OPENS_WITH_NAME.test(body);
  // "Using `npm` instead of `pnpm`" describes a mistake.
  const recommends =
    comparesNames && !cues.deed.starts(lead) && (verbs.use.find(lead) ?? verbs.run.find(lead));
  return recommends ? { tier: 'never', lead, body, contrast: true } : undefined;
}
