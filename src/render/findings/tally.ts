import { SEVERITIES, type Finding } from '../../model/finding.ts';
import { count, list } from '../../model/prose.ts';

/** "2 errors and 1 notice"; with an adjective, "2 new errors and 1 new notice". */
export function tally(findings: readonly Finding[], adjective = ''): string {
  return list(
    SEVERITIES.flatMap((severity) => {
      const amount = findings.filter((finding) => finding.severity === severity).length;
      return amount === 0 ? [] : [count(amount, `${adjective} ${severity}`.trim())];
    }),
  );
}

/** Undefined when `--fix` would mend none of them. */
export function fixHint(findings: readonly Finding[]): string | undefined {
  const fixable = findings.filter(({ fix }) => fix !== undefined).length;
  return fixable > 0 ? `\`agents-init lint --fix\` can fix ${count(fixable, 'finding')}.` : undefined;
}
