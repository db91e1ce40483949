import { lintProject } from '../../lint/index.ts';
import { fails, type FailLevel } from '../../model/finding.ts';
import { compareWith } from '../../project/comparison.ts';
import { loadProject } from '../../project/project.ts';
import { findingsAsJson } from '../../render/findings/json.ts';
import { findingsAsText } from '../../render/findings/text.ts';
import { openRepository } from '../../repo/repository.ts';
import { EXIT, print } from '../terminal.ts';

export interface LintOptions {
  base?: string;
  failOn: FailLevel;
  format: 'text' | 'json';
}

export async function runLint({ base, failOn, format }: LintOptions): Promise<void> {
  const project = loadProject(openRepository(process.cwd()));
  const comparison = base === undefined ? undefined : compareWith(project, base);
  const result = await lintProject(project, { comparison });
  print(format === 'json' ? findingsAsJson(result) : findingsAsText(result));
  if (result.findings.some((finding) => fails(finding, failOn))) process.exitCode = EXIT.findings;
}
