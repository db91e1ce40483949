// Paths, commands and rules as people type or paste them, in the form that the Markdown uses.
import { asRepositoryPath } from '../model/repo-path.ts';
import { spellingsOf } from '../project/covered-files.ts';
import type { Snapshot } from '../repo/snapshot.ts';

const LIST_MARKER = /^(?:[-*+•]|\d+[.)]) (?:\[[ x]\] )?/i;
const ENDS_A_SENTENCE = /[.。!！)）]$/;
const CHINESE_OR_JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}]/u;
const CODE_SPAN = /`[^`]*`/g;

/** Only a pair around the whole, since a command may end in a substitution. */
export function withoutBackticks(typed: string): string {
  return typed.replace(/^`([^`]*)`$/, '$1');
}

export function asDirectory(typed: string): string {
  return asRepositoryPath(typed).replace(/\/+$/, '');
}

/** `directory` with its accents as the repository stores them. */
export function asStored(snapshot: Snapshot, directory: string): string {
  return spellingsOf(directory).find((spelling) => snapshot.isDirectory(spelling)) ?? directory;
}

/** The text of a bullet: one line, with no marker of its own and with a full stop. */
export function asStatement(typed: string): string {
  const text = onOneLine(typed).replace(LIST_MARKER, '');
  if (ENDS_A_SENTENCE.test(text)) return text;
  return text + (CHINESE_OR_JAPANESE.test(text.replace(CODE_SPAN, '')) ? '。' : '.');
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** However the lines are wrapped, and whichever spaces and accents the text was typed with. */
export function holdsWords(text: string, words: string): boolean {
  return onOneLine(text).normalize().includes(onOneLine(words).normalize());
}
