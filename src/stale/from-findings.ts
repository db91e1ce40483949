import type { Finding } from '../model/finding.ts';
import type { Observation, ReportKind } from '../model/report.ts';
import type { Project } from '../project/project.ts';
import { staleReferences } from '../project/references/index.ts';

/** The checks that find decay. The others judge how the rules are written, which time does not change. */
const KINDS: Record<string, ReportKind> = {
  'unbacked-rule': 'lost-backing',
  'hook-inactive': 'lost-backing',
  'stale-path': 'gone',
  'stale-command': 'gone',
  'load-budget': 'near-limit',
  'token-budget': 'near-limit',
};

/** Notices are doubtful, and would keep the issue open for ever. */
export function fromFindings(
  project: Project,
  findings: readonly Finding[],
): (Observation & { variant: string })[] {
  const emptied = new Set(
    staleReferences(project).flatMap(({ kind, rule, file, subject }) =>
      kind === 'path' && rule ? `${file}\0${subject}` : [],
    ),
  );
  return findings.flatMap(({ check, severity, file, line, subject, variant = '', message, help, fix }) => {
    const kind =
      check === 'stale-path' && emptied.has(`${file}\0${subject}`) ? 'matches-nothing' : KINDS[check];
    if (!kind || severity === 'notice') return [];
    const action = fix && fix !== 'sync' ? `${help} \`agents-init lint --fix\` does it.` : help;
    return { kind, file, line, subject, variant: `${check} ${variant}`, evidence: message, action };
  });
}
