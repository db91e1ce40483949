import { nameOf } from '../../model/repo-path.ts';

/** A piece of text that has the shape of a relative path. */
export interface PathText {
  /** As written, without a line number or symbol after it. */
  written: string;
  /** With "/" and without a leading "./" or "/" or a trailing "/". It stops short of any wildcard or placeholder. */
  path: string;
  /** What follows `path`, from the first wildcard or placeholder on. */
  rest: string;
  /** `unclear` has neither an extension nor a trailing "/", like a module, a branch or "and/or". */
  shape: 'file' | 'directory' | 'unclear';
  /** Written with a leading "/", like a route. */
  rooted: boolean;
}

const MAX_LENGTH = 400;
export const MAX_DEPTH = 24;
const LOCATOR = /(?:::?|#)[^/\\]*$/;
const ELSEWHERE = /^(?:[a-z][\w+.-]*:|[~$%-]|\/\/|\\\\)/i;
const NOT_IN_A_PATH = /[=;|"'`!^&:]|\/\/|\(\)/;
const VARIABLE_SEGMENT = /[*?<>{}$…]|\.\.\./;
const EXTENSION = /\.[a-z\d]*[a-z][\w-]*$/i;

export function readPathText(text: string): PathText | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const written = /^[\w+.-]+:[/\\]/.test(text) ? '' : text.replace(LOCATOR, '');
  if (!/[./\\]/.test(written) || ELSEWHERE.test(written) || NOT_IN_A_PATH.test(written)) return undefined;

  const segments = written.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  const variable = segments.findIndex((segment) => VARIABLE_SEGMENT.test(segment));
  const fixed = variable < 0 ? segments : segments.slice(0, variable);
  if (fixed.length > MAX_DEPTH || fixed.every((segment) => segment === '..')) return undefined;

  const path = fixed.join('/');
  const isDirectory = variable >= 0 || /[/\\]$/.test(written);
  return {
    written,
    path,
    rest: segments.slice(fixed.length).join('/'),
    shape: isDirectory ? 'directory' : EXTENSION.test(nameOf(path)) ? 'file' : 'unclear',
    rooted: /^[/\\]/.test(written),
  };
}

/** Brackets and parentheses belong to a word only where they enclose part of a path, as in `app/(shop)/[id]/`. */
const WORD =
  /(?:[\w.@~$*/\\:#%+-]|(?<=\/)[[(<{]{1,2}[\w.,-]{1,80}[\])>}]{1,2}|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|\p{M})+/gu;

/** The words of running text or code that could be paths, with their offsets in `text`. */
export function pathWordsIn(text: string): { word: string; index: number }[] {
  if (!/[./]/.test(text)) return [];
  return [...text.matchAll(WORD)]
    .filter(
      ([word]) => word.length <= MAX_LENGTH && /[./\\]./.test(`${word}${word.endsWith('/') ? ' ' : ''}`),
    )
    .map(({ 0: word, index }) => ({ word: word.replace(/[.:]+$/, ''), index }));
}
