// The two changes that a team may agree to in the text it already has.
import { CODEX_BYTE_LIMIT } from '../../agents/loading/codex.ts';
import { parseDocument } from '../../markdown/document.ts';
import { guidanceMark } from '../../markdown/phrase.ts';
import { readRules, type TierSection } from '../../markdown/rules.ts';
import type { Language } from '../../model/config.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import type { Rule } from '../../model/rule.ts';
import type { InstructionFile, Project } from '../../project/project.ts';
import type { Plan } from '../plan.ts';
import { insertAll } from './insertions.ts';
import { firstSectionOf } from './outline.ts';
import { readRootFile } from './root-file.ts';

const isEnforceable = ({ kind }: Rule) => kind === 'enforceable';

/** Marks rules, by id, as guidance that no hook enforces. */
export function planGuidanceMarks(
  plan: Plan,
  project: Project,
  ids: readonly string[],
  language: Language,
): void {
  for (const file of project.files) {
    const text = withMarks(file, ids, guidanceMark(language), plan.notes);
    if (text !== file.text) plan.add({ path: file.path, text });
  }
}

function withMarks(file: InstructionFile, ids: readonly string[], mark: string, notes: string[]): string {
  const enforceable = file.rules.filter(isEnforceable);
  const kept = enforceable.filter(({ id }) => !ids.includes(id));
  const lines = new Set(enforceable.filter(({ id }) => ids.includes(id)).map(({ endLine }) => endLine));
  let { text } = file;
  for (const line of lines) {
    const marked = withMark(text, line, mark);
    // A mark covers its whole paragraph, and must not take a wanted rule with it.
    const remaining = readRules(parseDocument(file.path, marked)).rules.filter(isEnforceable);
    if (kept.every((rule) => remaining.some((other) => other.text === rule.text))) text = marked;
    else
      notes.push(
        `${file.path}:${line} holds several rules, so all stay enforced. Split it to mark one as guidance.`,
      );
  }
  return text;
}

function withMark(text: string, line: number, mark: string): string {
  const lineEnd = [...text.matchAll(/\r\n?|\n/g)][line - 1]?.index;
  const upToThere = text.slice(0, lineEnd).trimEnd();
  // In a table, the mark goes inside the last cell.
  const offset = (upToThere.endsWith('|') ? upToThere.slice(0, -1).trimEnd() : upToThere).length;
  return insertAll(text, [{ offset, text: ` ${mark}`, isBlock: false }]);
}

/** The tier sections that end past the last byte that Codex reads. */
export function sectionsPastTheCut({ text, sections }: InstructionFile): TierSection[] {
  const outermost = sections.filter(
    (section) => !sections.some((other) => other.start < section.start && section.end <= other.end),
  );
  return outermost.filter(({ end }) => Buffer.byteLength(text.slice(0, end)) > CODEX_BYTE_LIMIT);
}

/** Moves those sections, line for line, to the top of the root file. */
export function planBoundaryMove(plan: Plan): void {
  const file = readRootFile(plan);
  const top = firstSectionOf(file)?.offset ?? file.text.length;
  const moved = sectionsPastTheCut(file).filter(({ start }) => start > top);
  if (moved.length === 0) return;
  const rest = moved.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), file.text);
  const blocks = moved.map(({ start, end }) => ({
    offset: top,
    text: file.text.slice(start, end).trimEnd(),
    isBlock: true,
  }));
  plan.add({ path: ROOT_INSTRUCTIONS, text: insertAll(rest, blocks) });
}
