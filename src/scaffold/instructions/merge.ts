// Adds sections to a team's Markdown by insertion alone, where no byte limit cuts them.
import type { Heading, List } from 'mdast';
import { CODEX_BYTE_LIMIT } from '../../agents/loading/codex.ts';
import { TIERS, type Tier } from '../../model/rule.ts';
import type { InstructionFile } from '../../project/project.ts';
import { renderTemplate } from '../templates.ts';
import { endOfLine, insertAll, type Insertion } from './insertions.ts';
import {
  endOf,
  endsOpen,
  firstSectionOf,
  generatedRegionAround,
  headingMatching,
  headingsOf,
  nodeAfter,
  startOf,
} from './outline.ts';

const LIST_MARKER = /^(?:[-*+]|\d+[.)])[ \t]*/;

export interface Section {
  heading: string;
  /** The tier that it holds, or the headings under which a team already keeps such things. */
  joins: Tier | RegExp;
  introduction?: string;
  bullets: readonly string[];
}

/** `restHeading` closes the new sections when they have to go on top of text that has no heading. */
export function mergeSections(
  file: InstructionFile,
  sections: readonly Section[],
  restHeading: string,
): string {
  const needed = Buffer.byteLength(sections.map((section) => renderSection(section, 2)).join('\n'));
  const isSafe = (offset: number) =>
    Buffer.byteLength(file.text.slice(0, offset)) + needed < CODEX_BYTE_LIMIT &&
    !generatedRegionAround(file, offset) &&
    !(offset >= file.text.trimEnd().length && endsOpen(file));

  const insertions: Insertion[] = [];
  const homeless: Section[] = [];
  for (const section of sections) {
    const heading = existingHeading(file, section);
    const insertion = heading ? addToSection(file, heading, section.bullets) : addBesideTiers(file, section);
    if (insertion && isSafe(insertion.offset)) insertions.push(insertion);
    else homeless.push(section);
  }
  if (homeless.length > 0) insertions.unshift(addNearTop(file, homeless, isSafe, restHeading));
  return insertAll(file.text, insertions);
}

export function renderSection({ heading, introduction = '', bullets }: Section, depth: number): string {
  return renderTemplate('section.md', { marks: '#'.repeat(depth), heading, introduction, bullets }).trimEnd();
}

function existingHeading(file: InstructionFile, { joins }: Section): Heading | undefined {
  if (joins instanceof RegExp) return headingMatching(file, joins);
  const line = file.sections.find((section) => section.tier === joins)?.line;
  return headingsOf(file).find((heading) => heading.position?.start.line === line);
}

function addToSection(file: InstructionFile, heading: Heading, bullets: readonly string[]): Insertion {
  // A list further down may belong to a sentence such as "These are fine:".
  const next = nodeAfter(file, heading);
  if (next?.type === 'list') return addToList(file, next, bullets);
  return blockAt(endOfLine(file.text, endOf(heading)), bullets.map((text) => `- ${text}`).join('\n'));
}

/** With the marker, numbering and spacing of its last item. */
function addToList(file: InstructionFile, list: List, bullets: readonly string[]): Insertion {
  const last = list.children.at(-1) ?? list;
  const marker =
    LIST_MARKER.exec(file.text.slice(startOf(last), endOf(last)))?.[0].replace(/\S$/, '$& ') ?? '- ';
  const margin = ' '.repeat((last.position?.start.column ?? 1) - 1);
  const lines = bullets.map((text, index) => {
    const numbered = marker.replace(/\d+/, (number) => String(Number(number) + index + 1));
    return `${list.spread ? '\n\n' : '\n'}${margin}${numbered}${text}`;
  });
  return { offset: endOfLine(file.text, endOf(last)), text: lines.join(''), isBlock: false };
}

function addBesideTiers(file: InstructionFile, section: Section): Insertion | undefined {
  const { joins } = section;
  const last = file.sections.at(-1);
  if (joins instanceof RegExp || !last) return undefined;
  const later = file.sections.find(({ tier }) => TIERS.indexOf(tier) > TIERS.indexOf(joins));
  return blockAt(later?.start ?? last.end, renderSection(section, (later ?? last).depth));
}

function addNearTop(
  file: InstructionFile,
  sections: readonly Section[],
  isSafe: (offset: number) => boolean,
  restHeading: string,
): Insertion {
  const render = (depth: number) => sections.map((section) => renderSection(section, depth)).join('\n\n');
  const first = firstSectionOf(file);
  if (first && isSafe(first.offset)) return blockAt(first.offset, render(Math.max(first.depth, 2)));
  if (isSafe(file.text.length)) return blockAt(file.text.length, render(2));
  const body = file.tree.children.find(
    (node) => node.type !== 'yaml' && !(node.type === 'heading' && node.depth === 1),
  );
  return blockAt(body ? startOf(body) : 0, `${render(2)}\n\n## ${restHeading}`);
}

function blockAt(offset: number, text: string): Insertion {
  return { offset, text, isBlock: true };
}
