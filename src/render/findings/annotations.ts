import { isNew, SEVERITIES, type Finding, type Severity } from '../../model/finding.ts';
import { count } from '../../model/prose.ts';
import { plain } from '../plain.ts';

/** GitHub shows this many annotations of each severity for one step, and cuts a message at this length. */
const MOST_PER_SEVERITY = 10;
const MOST_MESSAGE_LENGTH = 4096;

/**
 * Workflow commands that annotate the new findings. `remarks` are warnings about the run itself; they count
 * against the same cap. Where findings do not fit, the last place of their severity counts the rest.
 */
export function findingsAsAnnotations(findings: readonly Finding[], remarks: readonly string[] = []): string {
  const annotations = SEVERITIES.flatMap((severity) => {
    const own = severity === 'warning' ? remarks.map((remark) => command(severity, [remark])) : [];
    const wanted = findings.filter((finding) => isNew(finding) && finding.severity === severity);
    const room = MOST_PER_SEVERITY - own.length;
    if (wanted.length <= room) return [...own, ...wanted.map(annotationOf)];
    const rest = count(wanted.length - room + 1, `more ${severity}`);
    const overflow = command(severity, [`${rest} did not fit here. The log lists every finding.`]);
    return [...own, ...wanted.slice(0, room - 1).map(annotationOf), overflow];
  });
  return annotations.join('\n');
}

function annotationOf(finding: Finding): string {
  const { check, severity, file, line, endLine = line, column, endColumn, message, help } = finding;
  // GitHub drops the columns of an annotation that spans lines, and counts the end column in.
  const columns = { col: column, endColumn: Math.max((endColumn ?? 0) - 1, column) };
  return command(severity, [message, help], {
    title: `agents-init ${check}`,
    file,
    line,
    endLine,
    ...(endLine === line && columns),
  });
}

function command(
  severity: Severity,
  lines: readonly string[],
  properties: Record<string, string | number> = { title: 'agents-init' },
): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${escape(plain(String(value)), /[%:,]/g)}`,
  );
  const message = lines.map(plain).join('\n').slice(0, MOST_MESSAGE_LENGTH);
  return `::${severity} ${pairs.join(',')}::${escape(message, /[%\n]/g)}`;
}

function escape(text: string, special: RegExp): string {
  return text.replace(special, (character) => encodeURIComponent(character));
}
