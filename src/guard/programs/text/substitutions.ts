// Reads the scripts of sed and perl, to tell which of many files they would really change.
import { toRegExp, type RegexSyntax } from '../../shell/posix-regex.ts';
import { Process } from '../../trace/process.ts';
import { isKnown, linesOf, UNKNOWN } from '../../unknown.ts';
import { interpretEscapes } from './printers.ts';

/** One command of a script. */
export interface Edit {
  /** It acts only on lines that match. */
  address?: RegExp;
  /** Absent for a command that does something other than substitute, or does so on some lines by number. */
  change?: (line: string) => string;
  /** The line that `$a` adds at the end. */
  appended?: string;
  /** False where it surely changes nothing in `text`. */
  mayChange: (text: string) => boolean;
}

const delimited = (delimiter: string) => String.raw`(?:\\.|(?!${delimiter})[^\\])*`;
const LINE_RANGE = String.raw`(?<lines>[\d$]+(?:,(?:[\d$+]+|/(?<lastLine>${delimited('/')})/))?)`;
const REGEX_RANGE = String.raw`/(?<address>${delimited('/')})/(?<until>,(?:[\d$+]+|/${delimited('/')}/))?`;
const MARK = String.raw`\k<mark>`;
const SUBSTITUTION = String.raw`s(?<mark>[^\w\s\\{])(?<from>${delimited(MARK)})${MARK}(?<to>${delimited(MARK)})${MARK}`;
const PERL_SUBSTITUTION = String.raw`s\{(?<bracedFrom>[^{}]*)\}\s*\{(?<bracedTo>[^{}]*)\}`;
/** Delete, a block, or text to add, which runs to the end of its line. */
const OTHER_COMMAND = String.raw`d|\{[^{}]*\}|[aic](?:\\\n|[^\n])*`;
/** sed's number of the match, or Perl's `if`, both of which can only narrow a substitution down. */
const CONDITION = String.raw`\d+g?| +(?:if|unless) [^;]*`;
const COMMAND = String.raw`(?:${SUBSTITUTION}|${PERL_SUBSTITUTION})(?<flags>[gIims]*)(?<condition>${CONDITION})?|(?<other>${OTHER_COMMAND})`;
const EDIT = String.raw`[\s;]*(?:${LINE_RANGE}|${REGEX_RANGE})?\s*(?:${COMMAND})[\s;]*`;

/** Undefined unless the whole script is understood. */
export function readEdits(script: string, syntax: RegexSyntax): Edit[] | undefined {
  const matches = [...script.matchAll(new RegExp(EDIT, 'gy'))];
  const edits = matches.flatMap(({ groups = {} }) => editOf(groups, syntax) ?? []);
  const isWhole = matches.map(([text]) => text).join('') === script && edits.length === matches.length;
  return isWhole && edits.length > 0 ? edits : undefined;
}

function editOf(parts: Partial<Record<string, string>>, syntax: RegexSyntax): Edit | undefined {
  const address = parts.address === undefined ? undefined : toRegExp(parts.address, syntax);
  const from = parts.from ?? parts.bracedFrom;
  if (parts.address !== undefined && !address) return undefined;
  if (from === undefined) {
    const appended = parts.lines === '$' ? /^a\\?\s*(.*)/.exec(parts.other ?? '')?.[1] : undefined;
    return { address, appended, mayChange: () => true };
  }
  // An empty pattern stands for the one before it.
  const source = from || (parts.lastLine ?? parts.address ?? UNKNOWN);
  const flags = [...new Set(parts.flags?.toLowerCase().replace('m', ''))].join('');
  const edit = substitution(toRegExp(source, syntax, flags), parts.to ?? parts.bracedTo ?? '');
  const isOnSomeLines = (parts.lines ?? parts.until ?? parts.condition) !== undefined;
  return edit && { ...edit, address, change: isOnSomeLines ? undefined : edit.change };
}

/** `replacement` is in sed's notation. */
export function substitution(pattern: RegExp | undefined, replacement: string): Edit | undefined {
  if (!pattern) return undefined;
  const inJavaScript = replacement.replace(/\\.|&/g, (token) => {
    if (token === '&') return '$&';
    return /\d/.test(token) ? token.replace('\\', '$') : interpretEscapes(token).slice(-1);
  });
  const change = (line: string) => line.replace(pattern, inJavaScript);
  return { change, mayChange: (text) => change(text) !== text };
}

export function substitute(line: string, edits: readonly Edit[] | undefined): string {
  if (!edits) return UNKNOWN;
  return edits.reduce((text, { address, change }) => {
    if (!isKnown(text) || !change) return UNKNOWN;
    return address?.test(text) === false ? text : change(text);
  }, line);
}

/**
 * A file that the agent named counts as edited. One that a glob or search turned up counts if the script may change it.
 * `split` cuts a file into the pieces that the program works on.
 */
export function editInPlace(
  process: Process,
  paths: readonly string[],
  edits?: readonly Edit[],
  split: (text: string) => string[] = linesOf,
): void {
  const { discovered, watchlist } = process.trace;
  const mayChange = (path: string) => {
    const text = process.peek(path)();
    const pieces = split(text);
    return !isKnown(text) || !edits || edits.some((edit) => touches(edit, pieces));
  };
  for (const path of paths) {
    if (!discovered.has(path)) process.read(path);
    else if (!watchlist.isWatched(process.resolve(path)) || !mayChange(path)) continue;
    const appended = edits?.length === 1 ? edits[0]?.appended : undefined;
    if (appended === undefined) process.write(path);
    else process.append(path, () => `${appended}\n`);
  }
}

function touches({ address, mayChange }: Edit, pieces: readonly string[]): boolean {
  return (!address || pieces.some((piece) => address.test(piece))) && pieces.some(mayChange);
}
