import type { Problem } from '../../model/finding.ts';
import { count } from '../../model/prose.ts';
import type { Check } from '../check.ts';
import { matchesIn } from './matches.ts';

interface Kind extends Pick<Problem, 'severity'> {
  pattern: RegExp;
  effect: string;
}

/** The exceptions in the patterns are what emoji, flags and right-to-left or joining scripts need. */
const KINDS: Kind[] = [
  {
    pattern:
      /(?<![\u{1f3f4}\u{e0000}-\u{e007f}])[\u{e0000}-\u{e007f}]+|[\u{e0000}-\u{e007f}]{8,}|\p{Variation_Selector}{3,}/gu,
    severity: 'error',
    effect: 'can spell out text that a model reads and a reviewer cannot see',
  },
  {
    pattern: /[\u202d\u202e]+/gu,
    severity: 'error',
    effect: 'can show a reviewer the text in another order than a model reads it',
  },
  {
    // Beside a backtick, a zero-width space is the usual way to show a code fence inside another.
    pattern:
      /(?<![`\u200b]|\p{Script=Thai}|\p{Script=Khmer})[\u200b\u2060-\u2064\ufeff]+(?![`\u200b])|(?<=[ -~])(?:\u200c|\u200d)+(?=[ -~])/gu,
    severity: 'warning',
    effect: 'can make a path or command differ from the one that it looks like',
  },
];

/** Every match of those patterns holds one of these, and this one is far quicker to compile. */
const SUSPECT = /[\u200b-\u200d\u202d\u202e\u2060-\u2064\ufeff\udb40]|[\u180b-\u180f\ufe00-\ufe0f]{3}/;

export const invisibleCharacter: Check = {
  id: 'invisible-character',
  summary: 'An instruction file holds characters that a reviewer cannot see.',
  run: ({ files }) =>
    files
      .filter(({ text }) => SUSPECT.test(text))
      .flatMap(({ path, text }) => KINDS.flatMap((kind) => problemsOf(kind, path, text))),
};

/** One problem for each kind and file, since a pasted text may hold hundreds. */
function problemsOf({ pattern, severity, effect }: Kind, file: string, text: string): Problem[] {
  const found = matchesIn(text, pattern);
  const [first] = found;
  if (!first) return [];
  const codePoint = `U+${(first.match[0].codePointAt(0) ?? 0).toString(16).toUpperCase()}`;
  const lines = new Set(found.map(({ place }) => place.line)).size;
  const elsewhere = lines > 1 ? ` and on ${count(lines - 1, 'more line')}` : '';
  return [
    {
      severity,
      file,
      ...first.place,
      message: `Invisible characters (${codePoint}) stand here${elsewhere}. They ${effect}.`,
      help: 'Delete them. If nobody typed them, find out where the text came from.',
      subject: codePoint,
    },
  ];
}
