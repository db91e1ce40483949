import type { Word } from 'unbash';
import { expandBraces } from '../../model/path-pattern.ts';
import { UNKNOWN } from '../unknown.ts';
import { parseScript } from './parse.ts';

/** Longer counts, as in `{1..5000}`, are cut here and end in an unknown item. */
export const MAX_RANGE = 50;

/** The words that the first brace group in `word` makes. Undefined when there is none. */
export function expandFirstBraces(word: Word): Word[] | undefined {
  const group = word.parts?.find((part) => part.type === 'BraceExpansion');
  if (!group) return undefined;
  const choices = rangeOf(group.text) ?? expandBraces(group.text);
  if (choices.includes(group.text)) return undefined;
  const before = word.text.slice(0, group.pos - word.pos);
  const after = word.text.slice(group.end - word.pos);
  const command = parseScript(`: ${choices.map((choice) => before + choice + after).join(' ')}`).commands[0]
    ?.command;
  return command?.type === 'Command' ? command.args.filter((argument) => argument.type === 'Word') : [];
}

export function countFromTo(first: number, last: number, step = 1): string[] {
  const length = Math.floor(Math.abs(last - first) / (Math.abs(step) || 1)) + 1;
  const stride = Math.sign(last - first) * (Math.abs(step) || 1);
  const numbers = Array.from({ length: Math.min(length, MAX_RANGE) }, (_, index) =>
    String(first + index * stride),
  );
  return length > MAX_RANGE ? [...numbers, UNKNOWN] : numbers;
}

function rangeOf(group: string): string[] | undefined {
  const [, first, last, step] = /^\{(\d+|[a-z])\.\.(\d+|[a-z])(?:\.\.(\d+))?\}$/i.exec(group) ?? [];
  if (first === undefined || last === undefined) return undefined;
  if (/\D/.test(first + last)) {
    return countFromTo(first.charCodeAt(0), last.charCodeAt(0)).map((code) =>
      String.fromCharCode(Number(code)).replace(/\W/, UNKNOWN),
    );
  }
  const width = /^0\d/.test(first) ? first.length : 0;
  return countFromTo(Number(first), Number(last), Number(step ?? 1)).map((number) =>
    number.padStart(width, '0'),
  );
}
