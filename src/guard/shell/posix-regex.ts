import { isKnown } from '../unknown.ts';

export type RegexSyntax = 'basic' | 'extended' | 'fixed';

const IGNORE_CASE = '(?i)';

const CLASSES: Partial<Record<string, string>> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  blank: ' \\t',
  digit: '0-9',
  lower: 'a-z',
  punct: '!-/:-@[-`{-~',
  space: '\\s',
  upper: 'A-Z',
  xdigit: '0-9a-fA-F',
};

export function translateClasses(source: string): string {
  return source.replace(/\[:(\w+):\]/g, (_, name: string) => CLASSES[name] ?? '\\s\\S');
}

/** A pattern of grep, sed or perl as JavaScript's. Undefined when it is unknown or cannot be translated. */
export function toRegExp(written: string, syntax: RegexSyntax, flags = ''): RegExp | undefined {
  if (syntax === 'extended' && written.startsWith(IGNORE_CASE))
    return toRegExp(written.slice(IGNORE_CASE.length), syntax, `${flags.replace('i', '')}i`);
  const pattern = syntax === 'extended' ? withoutPerlQuoting(written) : written;
  // These escapes mean something else in JavaScript.
  if (!isKnown(pattern) || (syntax !== 'fixed' && /\\[AEGHKQRZhpz`']/.test(pattern))) return undefined;
  try {
    return new RegExp(sourceOf(pattern, syntax), `m${flags}`);
  } catch {
    return undefined;
  }
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** What stands between `\Q` and `\E` is plain text. */
function withoutPerlQuoting(pattern: string): string {
  return pattern.replace(/\\Q(.*?)(?:\\E|$)/gs, (_, text: string) => escapeRegExp(text));
}

function sourceOf(pattern: string, syntax: RegexSyntax): string {
  if (syntax === 'fixed') return escapeRegExp(pattern);
  const source = translateClasses(pattern).replace(/\\[<>]/g, '\\b');
  if (syntax === 'extended') return source;
  // In a basic expression these characters are special only behind a backslash.
  return source.replace(/\\.|[(){}|+?]/g, (token) => {
    if (token.length === 1) return `\\${token}`;
    return /[(){}|+?]/.test(token) ? token.slice(1) : token;
  });
}
