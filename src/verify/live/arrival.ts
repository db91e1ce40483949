import type { InstructionFile } from '../../project/project.ts';
import { linesOf } from '../../repo/text.ts';

/** What a request shows of one instruction file. */
export interface Arrival {
  path: string;
  arrived: 'whole' | 'partly' | 'no';
  /** The first line that is not there in full. */
  line?: number;
  /** The ids of the rules that are not there in full. */
  lostRules: string[];
}

/** Agents may drop front matter and comments. */
const OPTIONAL_NODES = new Set(['yaml', 'html']);

/** An agent may put a file's text in the place of its import. */
const IMPORT = /(?<!\S)@\S+/;

export function arrivalOf(file: InstructionFile, request: string): Arrival {
  const lines = telltaleLines(file);
  const comesNext = readerOf(request);
  const lost = lines.filter(({ text }) => !text.split(IMPORT).every((part) => comesNext(part.trim())));
  const [first] = lost;
  if (!first) return { path: file.path, arrived: 'whole', lostRules: [] };

  const lostNumbers = new Set(lost.map(({ number }) => number));
  const lostRules = file.rules
    .filter((rule) => lost.some(({ number }) => number >= rule.line && number <= rule.endLine))
    .map((rule) => rule.id);
  // A heading proves nothing: other files have the same ones.
  const someArrived = lines.some(({ number, text }) => !lostNumbers.has(number) && /^[^#@]/.test(text));
  return someArrived
    ? { path: file.path, arrived: 'partly', line: first.number, lostRules }
    : { path: file.path, arrived: 'no', lostRules };
}

/** Looks for each text after the one found last, so that a repeated line must arrive as often as it stands. */
function readerOf(request: string): (text: string) => boolean {
  let position = 0;
  return (text) => {
    const found = request.indexOf(text, position);
    if (found >= 0) position = found + text.length;
    return found >= 0;
  };
}

/** The lines with words that every agent passes on. */
function telltaleLines({ text, tree }: InstructionFile) {
  const optional = tree.children.flatMap((node) => (OPTIONAL_NODES.has(node.type) && node.position) || []);
  return linesOf(text)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => /[\p{L}\p{N}]/u.test(line.text))
    .filter(({ number }) => !optional.some(({ start, end }) => number >= start.line && number <= end.line));
}
