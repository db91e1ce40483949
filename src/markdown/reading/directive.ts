import type { Tier } from '../../model/rule.ts';
import type { Lexicon } from '../vocabulary/index.ts';
import { withoutAsides } from './sentences.ts';

/** A clause that tells the reader what to do, cut around the words that make it so. */
export interface Directive {
  tier: Tier;
  /** What stands before those words: a subject, a condition or nothing. */
  lead: string;
  body: string;
  /** Of the form "use `a`, not `b`". The verb is in the lead. */
  contrast?: boolean;
}

/** Bullets, numbers and emoji before the first word. */
export const DECORATION = /^(?:[^\p{L}\ue000-\uf8ff.(]|\.(?![a-z]))+/iu;

export function directiveOf(clause: string, lexicon: Lexicon): Directive | undefined {
  const { cues, verbLast } = lexicon;
  const text = clause.replace(DECORATION, '');
  const main = withoutAsides(text).replace(/[()]/g, ' ');
  const around = (tier: Tier, cue: RegExpExecArray): Directive => {
    const [before, after] = [text.slice(0, cue.index), text.slice(cue.index + cue[0].length)];
    const bodyFirst = verbLast ? /[^ -~]/.test(cue[0]) : main.slice(cue.index + cue[0].length).trim() === '';
    return bodyFirst ? { tier, lead: '', body: `${before} ${after}` } : { tier, lead: before, body: after };
  };
  const contrast = contrastIn(main, text, lexicon);
  if (contrast) return contrast;
  const prohibition = prohibitionIn(main, lexicon);
  if (prohibition) {
    const directive = around('never', prohibition);
    const body = directive.body.trim();
    const isDuty = verbLast ? cues.omission.ends(body) : cues.omission.at(body, 0) !== undefined;
    return isDuty ? { ...directive, tier: 'always' } : withApproval(directive, lexicon);
  }
  const ask = cues.ask.find(main);
  if (ask) return around('ask', ask);
  const duty = cues.duty.find(main);
  return duty && around('always', duty);
}

/** "Never X without approval" is Ask first. */
export function withApproval(directive: Directive, { cues }: Lexicon): Directive {
  const [lead, body] = [directive.lead, directive.body].map((text) => {
    const approval = cues.approval.find(text);
    return approval && text.slice(0, approval.index) + text.slice(approval.index + approval[0].length);
  });
  if (directive.tier === 'always' || (lead === undefined && body === undefined)) return directive;
  return { ...directive, tier: 'ask', lead: lead ?? directive.lead, body: body ?? directive.body };
}

function prohibitionIn(text: string, { cues }: Lexicon): RegExpExecArray | undefined {
  const permission = cues.permission.find(text);
  const forbids = (cue: RegExpExecArray) =>
    !permission ||
    cue.index + cue[0].length <= permission.index ||
    cue.index >= permission.index + permission[0].length;
  const isQuoted = (cue: RegExpExecArray) => text.slice(0, cue.index).split(/["「」]/).length % 2 === 0;
  const found: RegExpExecArray[] = [];
  const modal = cues.prohibition.find(text);
  if (modal) found.push(modal);
  for (let cue = cues.imperative.find(text); cue; cue = cues.imperative.find(text, cue.index + 1)) {
    const before = text.slice(0, cue.index).trimEnd();
    if (before === '' || before.endsWith(',') || cues.opener.ends(before) || /^[A-Z]/.test(cue[0]))
      found.push(cue);
  }
  return found.filter((cue) => forbids(cue) && !isQuoted(cue)).sort((a, b) => a.index - b.index)[0];
}

function contrastIn(main: string, text: string, { cues, verbs }: Lexicon): Directive | undefined {
  const open = text.replace(/\((?=not |never )([^()]*)\)/i, ',$1 ');
  const cue = cues.contrast.find(open);
  if (!cue) return undefined;
  const [lead, body] = [open.slice(0, cue.index), open.slice(cue.index + cue[0].length)];
  const comparesNames =
    /(,|[\ue000-\uf8ff]) ?$/.test(lead) && /^ ?([\ue000-\uf8ff]|npm\b|yarn\b|pip\b)/.test(body);
  const recommends = verbs.use.find(main.slice(0, cue.index)) ?? verbs.run.find(main.slice(0, cue.index));
  return comparesNames && recommends ? { tier: 'never', lead, body, contrast: true } : undefined;
}
