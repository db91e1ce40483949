import stringWidth from 'fast-string-width';
import type { Finding } from '../../model/finding.ts';
import type { Project } from '../../project/project.ts';
import { linesOf } from '../../repo/text.ts';
import { plain } from '../plain.ts';

/** A line of an instruction file, cut to fit. The underline is measured in terminal cells. */
export interface Excerpt {
  line: number;
  text: string;
  underline?: { start: number; length: number };
}

const GUTTER = 8;
const LEAST_ROOM = 30;
const ELLIPSIS = '…';

/** Quotes only instruction files, and no line with a secret: a finding can also point into a committed `.env`. */
export function excerpter(project: Project, findings: readonly Finding[], width: number) {
  const texts = new Map(project.files.map(({ path, text }) => [path, text]));
  const linesByFile = new Map<string, string[]>();
  const confidential = new Set(findings.filter((finding) => finding.confidential).map(placeOf));

  return (finding: Finding): Excerpt | undefined => {
    const { file, line, column, endLine = line, endColumn } = finding;
    const isAboutWholeFile = line === 1 && column === 1 && endColumn === undefined;
    if (isAboutWholeFile || confidential.has(placeOf(finding))) return undefined;
    if (!linesByFile.has(file)) linesByFile.set(file, linesOf(texts.get(file) ?? ''));
    const source = linesByFile.get(file)?.[line - 1]?.trimEnd();
    if (!source) return undefined;
    const end = endLine === line && endColumn !== undefined ? endColumn - 1 : undefined;
    return { line, ...cut(source, column - 1, end, Math.max(width - GUTTER, LEAST_ROOM)) };
  };
}

function placeOf({ file, line }: Finding): string {
  return `${line}:${file}`;
}

function cut(source: string, start: number, end: number | undefined, room: number): Omit<Excerpt, 'line'> {
  const marked = keepStart(plain(source.slice(start, end)), room);
  const lead = plain(source.slice(0, start).trimStart());
  const before = keepEnd(lead, Math.max(room - stringWidth(marked) - LEAST_ROOM / 2, LEAST_ROOM / 2));
  const text = plain(keepStart(before + marked + plain(end === undefined ? '' : source.slice(end)), room));
  const offset = stringWidth(before);
  const length = Math.min(stringWidth(marked), room - offset);
  return end === undefined || length < 1 ? { text } : { text, underline: { start: offset, length } };
}

function keepStart(text: string, room: number): string {
  const kept = fitting(Array.from(text.slice(0, room * 2)), room);
  return kept.join('') === text ? text : kept.slice(0, -1).join('') + ELLIPSIS;
}

function keepEnd(text: string, room: number): string {
  const kept = fitting(Array.from(text.slice(-room * 2)).reverse(), room).reverse();
  return kept.join('') === text ? text : ELLIPSIS + kept.slice(1).join('');
}

function fitting(characters: readonly string[], room: number): string[] {
  let used = 0;
  return characters.filter((character) => (used += stringWidth(character)) <= room);
}
