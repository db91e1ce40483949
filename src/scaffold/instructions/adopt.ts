// The two changes that a team may agree to in the text it already has.
import { CODEX_BYTE_LIMIT } from '../../agents/loading/codex.ts';
import { guidanceMark } from '../../markdown/phrase.ts';
import type { TierSection } from '../../markdown/rules.ts';
import type { Language } from '../../model/config.ts';
import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import type { InstructionFile, Project } from '../../project/project.ts';
import type { Plan } from '../plan.ts';
import { insertAll } from './insertions.ts';
import { firstSectionOf } from './outline.ts';
import { readRootFile } from './root-file.ts';

/** Marks rules, by id, as guidance that no hook enforces. */
export function planGuidanceMarks(
  plan: Plan,
  project: Project,
  ids: readonly string[],
  language: Language,
): void {
  for (const { path, text, rules } of project.files) {
    const lines = new Set(
      rules.filter(({ id, kind }) => ids.includes(id) && kind !== 'guidance').map(({ endLine }) => endLine),
    );
    if (lines.size === 0) continue;
    // In a table, the mark goes inside the last cell.
    const ends = [...text.matchAll(/[ \t]*\|?[ \t]*(?:\r\n?|\n|$)/g)].map(({ index }) => index);
    const marks = [...lines].map((line) => ({
      offset: ends[line - 1] ?? text.length,
      text: ` ${guidanceMark(language)}`,
      isBlock: false,
    }));
    plan.add({ path, text: insertAll(text, marks) });
  }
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
