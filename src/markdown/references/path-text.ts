import { nameOf } from '../../model/repo-path.ts';
import type { Line } from './passages.ts';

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

/** Letters of the scripts that put spaces between words. Ranges compile many times faster than `\p{L}`. */
const SPACED_LETTERS = String.raw`\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\uac00-\ud7af`;
const MAX_LENGTH = 400;
export const MAX_DEPTH = 24;
const LOCATOR = /(?:::?|#)[^/\\]*$/;
const ELSEWHERE = /^(?:[a-z][\w+.-]*:|[~$%-]|\/\/|\\\\)/i;
const NOT_IN_A_PATH = /[=;|"'`!^&:]|\/\/|\(\)/;
const VARIABLE_SEGMENT = /[*?<>{}$…]|\.\.\./;
const EXTENSION = /\.[a-z\d]*[a-z][\w-]*$/i;
/** The usual files without an extension. */
const TOOL_FILE =
  /^(Docker|Container|Make|[Jj]ust|Proc|Gem|Rake|Pip|Pod|Vagrant|Jenkins|Caddy|Tilt|Brew)file$/;

export function readPathText(text: string): PathText | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const written = /^[\w+.-]+:[/\\]/.test(text) ? '' : text.replace(LOCATOR, '');
  if (!/[./\\]/.test(written) && !TOOL_FILE.test(written)) return undefined;
  if (ELSEWHERE.test(written) || NOT_IN_A_PATH.test(written)) return undefined;

  const segments = written.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  const variable = segments.findIndex((segment) => VARIABLE_SEGMENT.test(segment));
  const fixed = variable < 0 ? segments : segments.slice(0, variable);
  if (fixed.length > MAX_DEPTH || fixed.every((segment) => segment === '..')) return undefined;

  const path = fixed.join('/');
  const isFile = EXTENSION.test(nameOf(path)) || TOOL_FILE.test(nameOf(path));
  const isDirectory = variable >= 0 || /[/\\]$/.test(written);
  return {
    written,
    path,
    rest: segments.slice(fixed.length).join('/'),
    shape: isDirectory ? 'directory' : isFile ? 'file' : 'unclear',
    rooted: /^[/\\]/.test(written),
  };
}

/** Brackets and parentheses belong to a word only where they enclose part of a path, as in `app/(shop)/[id]/`. */
const BRACKETED_SEGMENT = String.raw`(?<=/)[[(<{]{1,2}[\w.,-]{1,80}[\])>}]{1,2}`;
const WORD = new RegExp(String.raw`(?:[\w.@~$*/\\:#%+${SPACED_LETTERS}-]|${BRACKETED_SEGMENT})+`, 'g');
/** A run without spaces that has a slash, or a dot that is not its end. */
const PROMISING_RUN = /(?<!\S)(?=\S*?(?:[/\\]|\.\S))\S+/g;

/** The words of running text or code that could be paths, with their places. */
export function pathWordsIn({ text, start }: Line): Line[] {
  const words: Line[] = [];
  for (const run of text.matchAll(PROMISING_RUN)) {
    for (const { 0: word, index } of run[0].matchAll(WORD)) {
      // Such as `/notes.md` in `[draft]/notes.md`.
      const isTail = word.startsWith('/') && /[\])}>\u3040-\u9fff]/.test(run[0].charAt(index - 1));
      if (!isTail && word.length <= MAX_LENGTH && /\/|[.\\]./.test(word))
        words.push({ text: word.replace(/[.:]+$/, ''), start: start + run.index + index });
    }
  }
  return words;
}
