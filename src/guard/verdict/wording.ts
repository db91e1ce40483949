// What a rule's own words let through, beyond its listed exceptions.
import type { PolicyRule } from '../../model/policy.ts';

const CODE_SPAN = /`([^`]+)`/g;

export function codeSpansIn(text: string): string[] {
  return [...text.matchAll(CODE_SPAN)].map((match) => match[1] ?? '');
}

/** The commands and paths that the rule mentions, its advice included. */
export function mentionsOf({ text, instead = '', why = '' }: PolicyRule): string[] {
  return codeSpansIn(`${text} ${instead} ${why}`);
}

/** "Never run `jest` directly" and "do not hand-edit `gen/`" leave the repository's own tools alone. */
export function forbidsOnlyByHand({ text }: PolicyRule): boolean {
  return /\b(directly|hand|manual(ly)?)\b|直接|手动|手工/i.test(text.replace(CODE_SPAN, ''));
}

export function speaksOfGenerating({ text, instead = '', why = '' }: PolicyRule): boolean {
  return /generat|\bbuil[dt]|compil|生成/i.test(`${text} ${instead} ${why}`.replace(CODE_SPAN, ''));
}
