import { readRefusals } from '../../guard/index.ts';
import { lintProject } from '../../lint/index.ts';
import { suppressor } from '../../lint/suppression.ts';
import { loadProject } from '../../project/project.ts';
import { reportAsJson, reportAsMarkdown } from '../../render/report.ts';
import { buildReport } from '../../stale/index.ts';
import { repositoryHere } from '../repository-here.ts';
import { print } from '../terminal.ts';

export interface ReportOptions {
  format: 'markdown' | 'json';
}

export async function runReport({ format }: ReportOptions): Promise<void> {
  const repository = repositoryHere();
  const project = loadProject(repository);
  const report = await buildReport(project, {
    now: new Date(),
    findings: (await lintProject(project)).findings,
    isSuppressed: suppressor(project.config, project.files),
    refusals: readRefusals(repository.root),
  });
  print(format === 'json' ? reportAsJson(report) : reportAsMarkdown(report));
}
