import picocolors from 'picocolors';
import type { LintResult } from '../../lint/index.ts';
import { isNew, mostSevereFirst, type Finding } from '../../model/finding.ts';
import { code, count } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import { splitCodeSpans } from '../code-spans.ts';
import { plain } from '../plain.ts';
import { hanging, MOST_COLUMNS, spaced, type Colours, type TextStyle } from '../text-layout.ts';
import { entriesOf, type Entry } from './entries.ts';
import { excerpter, type Excerpt } from './excerpt.ts';
import { fixHint, tally } from './tally.ts';

interface Page {
  colours: Colours;
  columns: number | undefined;
  excerptOf: (finding: Finding) => Excerpt | undefined;
}

type Paint = (text: string) => string;

const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', notice: 'blue' } as const;

/** New findings in full, the most severe first, then the totals. Those that the base already had are only counted. */
export function findingsAsText(result: LintResult, project: Project, style: TextStyle): string {
  const { colour, columns } = style;
  const excerptOf = excerpter(project, result.findings, Math.min(columns || Infinity, MOST_COLUMNS));
  const page = { colours: picocolors.createColors(colour), columns, excerptOf };
  const entries = entriesOf(mostSevereFirst(result.findings.filter(isNew)));
  const footer = [
    page.colours.bold(verdict(result, project)),
    ...remarks(result).flatMap((remark) => paragraph('', remark, page)),
  ];
  return spaced([...entries.map((entry) => entryLines(entry, page)), footer]);
}

function entryLines(entry: Entry, page: Page): string[] {
  const [first] = entry;
  const { bold, dim, [SEVERITY_COLOURS[first.severity]]: paint } = page.colours;
  const placeOf = ({ file, line, column }: Finding) => bold(plain(`${file}:${line}:${column}`));
  const repeats = entry.length > 1 ? `, in ${entry.length} places` : '';
  const places = entry.flatMap((finding, index) => {
    const excerpt = page.excerptOf(finding);
    const isNamed = index === 0 || (excerpt !== undefined && finding.file === entry[index - 1]?.file);
    return [...(isNamed ? [] : [`  ${placeOf(finding)}`]), ...(excerpt ? frame(excerpt, dim, paint) : [])];
  });
  return [
    `${placeOf(first)}  ${paint(first.severity)}  ${dim(first.check + repeats)}`,
    ...paragraph('  ', first.message, page),
    ...places,
    ...paragraph('  → ', first.help, page),
  ];
}

function frame({ line, text, underline }: Excerpt, dim: Paint, paint: Paint): string[] {
  const number = String(line).padStart(5);
  const source = `${dim(`${number} │`)} ${text}`;
  if (!underline) return [source];
  const marks = ' '.repeat(underline.start) + paint('^'.repeat(underline.length));
  return [source, `${dim(`${' '.repeat(number.length)} │`)} ${marks}`];
}

function paragraph(label: string, message: string, page: Page): string[] {
  const lines = hanging(label, withQuotationMarks(plain(message)), page);
  return lines.map((line) => line.replace(/`[^`]+`/g, (span) => page.colours.cyan(span)));
}

/** Double backticks are Markdown's way to quote a rule that has code spans; a terminal has better ones. */
function withQuotationMarks(message: string): string {
  const quoted = (text: string) => (text.includes('`') ? `“${text}”` : code(text));
  return splitCodeSpans(message)
    .map(({ text, isCode }) => (isCode ? quoted(text) : text))
    .join('');
}

function verdict({ findings, compared }: LintResult, { files, rules }: Project): string {
  const found =
    tally(findings.filter(isNew), compared ? 'new' : '') || (compared ? 'No new findings' : 'No findings');
  if (files.length === 0) return `${found}. There is no instruction file here.`;
  return `${found}. Checked ${count(files.length, 'instruction file')} with ${count(rules.length, 'rule')}.`;
}

function remarks({ findings, suppressed }: LintResult): string[] {
  const older = findings.filter((finding) => !isNew(finding));
  return [
    fixHint(findings.filter(isNew)),
    older.length > 0 && `The base already had ${tally(older)}; \`agents-init lint\` lists everything.`,
    suppressed > 0 && `Suppressed by comments or the config: ${count(suppressed, 'finding')}.`,
  ].filter((remark) => typeof remark === 'string');
}
