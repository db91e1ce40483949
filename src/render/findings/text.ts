import picocolors from 'picocolors';
import type { LintResult } from '../../lint/index.ts';
import { isNew } from '../../model/finding.ts';
import { code, count } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import { splitCodeSpans } from '../code-spans.ts';
import { plain } from '../plain.ts';
import { excerpter, type Excerpt } from './excerpt.ts';
import { tally } from './tally.ts';
import { wrap } from './wrap.ts';

export interface TextStyle {
  colour: boolean;
  /** The terminal's width. Without one, a message stays on one line, for logs and grep. */
  columns?: number | undefined;
}

type Colours = ReturnType<typeof picocolors.createColors>;

const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', notice: 'blue' } as const;
const MOST_COLUMNS = 110;

/** New findings in full, then the totals. Those that the base already had are only counted. */
export function findingsAsText(result: LintResult, project: Project, style: TextStyle): string {
  const colours = picocolors.createColors(style.colour);
  const width = style.columns && Math.min(style.columns, MOST_COLUMNS);
  const excerptOf = excerpter(project, result.findings, width ?? MOST_COLUMNS);
  const paragraph = (label: string, text: string) =>
    wrap(plain(text), width && width - label.length).map(
      (line, index) =>
        (index === 0 ? colours.dim(label) : ' '.repeat(label.length)) + highlight(plain(line), colours),
    );

  const entries = result.findings.filter(isNew).map((finding) => {
    const paint = colours[SEVERITY_COLOURS[finding.severity]];
    const place = plain(`${finding.file}:${finding.line}:${finding.column}`);
    return [
      `${colours.bold(place)}  ${paint(finding.severity)}  ${colours.dim(finding.check)}`,
      ...paragraph('  ', finding.message),
      ...frame(excerptOf(finding), colours.dim, paint),
      ...paragraph('  → ', finding.help),
    ].join('\n');
  });
  const footer = [colours.bold(verdict(result, project)), ...remarks(result)];
  return [...entries, footer.join('\n')].join('\n\n');
}

function frame(excerpt: Excerpt | undefined, dim: Colours['dim'], paint: Colours['red']): string[] {
  if (!excerpt) return [];
  const { line, text, underline } = excerpt;
  const number = String(line).padStart(4);
  const source = `${dim(`${number} │`)} ${text}`;
  if (!underline) return [source];
  const gutter = dim(`${' '.repeat(number.length)} │`);
  return [source, `${gutter} ${' '.repeat(underline.start)}${paint('^'.repeat(underline.length))}`];
}

function highlight(line: string, colours: Colours): string {
  if (!colours.isColorSupported) return line;
  return splitCodeSpans(line)
    .map(({ text, isCode }) => (isCode ? colours.cyan(code(text)) : text))
    .join('');
}

function verdict({ findings, compared }: LintResult, { files, rules }: Project): string {
  const adjective = compared ? 'new' : '';
  const found = tally(findings.filter(isNew), adjective) || (compared ? 'No new findings' : 'No findings');
  if (files.length === 0)
    return `${found}. There is no instruction file here; \`agents-init init\` writes one.`;
  return `${found}. Checked ${count(files.length, 'instruction file')} with ${count(rules.length, 'rule')}.`;
}

function remarks({ findings, suppressed }: LintResult): string[] {
  const older = findings.filter((finding) => !isNew(finding));
  const fixable = findings.filter((finding) => isNew(finding) && finding.fix !== undefined).length;
  return [
    fixable > 0 && `\`agents-init lint --fix\` can fix ${count(fixable, 'finding')}.`,
    older.length > 0 && `The base already had ${tally(older)}; \`agents-init lint\` lists everything.`,
    suppressed > 0 && `Suppressed by comments or the config: ${count(suppressed, 'finding')}.`,
  ].filter((remark) => remark !== false);
}
