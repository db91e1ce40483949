import manifest from '../../../package.json' with { type: 'json' };
import { CHECKS } from '../../checks/index.ts';
import type { LintResult } from '../../lint/index.ts';
import { identityOf } from '../../lint/new-findings.ts';
import type { Finding } from '../../model/finding.ts';
import { sha256 } from '../../repo/digest.ts';
import { toJson } from '../plain.ts';
import { encodePath } from './links.ts';

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

/** SARIF 2.1.0, with the older findings too: code scanning closes an alert that an upload leaves out. */
export function findingsAsSarif({ findings }: LintResult): string {
  const rules = CHECKS.map(({ id, summary }) => ({
    id,
    shortDescription: { text: summary },
    help: { text: `${summary} See docs/checks/${id}.md in the agents-init package.` },
  }));
  const fingerprintOf = fingerprinter();
  return toJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: manifest.name, version: manifest.version, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding) => ({
          ...resultOf(finding),
          partialFingerprints: { 'agentsInit/v1': fingerprintOf(finding) },
        })),
      },
    ],
  });
}

function resultOf(finding: Finding) {
  const { check, severity, file, line, column, endLine, endColumn, message, help } = finding;
  return {
    ruleId: check,
    ruleIndex: CHECKS.findIndex(({ id }) => id === check),
    level: LEVELS[severity],
    // SARIF reads "[text](target)" in a message as a link, unless the brackets are escaped.
    message: { text: `${message} ${help}`.replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: encodePath(file), uriBaseId: '%SRCROOT%' },
          region: { startLine: line, startColumn: column, endLine, endColumn },
        },
      },
    ],
    baselineState: finding.new === undefined ? undefined : finding.new ? 'new' : 'unchanged',
  };
}

/** The same for a finding wherever its line moves, and different for each repeat of it. */
function fingerprinter(): (finding: Finding) => string {
  const repeats = new Map<string, number>();
  return (finding) => {
    const identity = identityOf(finding);
    const repeat = (repeats.get(identity) ?? 0) + 1;
    repeats.set(identity, repeat);
    return `${sha256(identity).slice(0, 32)}:${repeat}`;
  };
}
