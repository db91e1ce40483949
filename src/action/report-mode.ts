import * as core from '@actions/core';
import { lintProject } from '../lint/index.ts';
import { suppressor } from '../lint/suppression.ts';
import { count } from '../model/prose.ts';
import { loadProject } from '../project/project.ts';
import { newEntries, reportAsMarkdown } from '../render/report.ts';
import type { Repository } from '../repo/repository.ts';
import { buildReport } from '../stale/index.ts';
import { connect, fitsBody } from './github/client.ts';
import { explainFailure } from './github/failures.ts';
import { ISSUE_MARKER, keepIssue } from './github/issue.ts';
import type { Inputs } from './inputs.ts';
import { linker } from './links.ts';
import { fitsSummary, log, writeSummary } from './runner.ts';

/** Files the stale-rule report. The issue is the whole point, so failing to write it fails the step. */
export async function reportMode(repository: Repository, inputs: Inputs): Promise<void> {
  const project = loadProject(repository);
  const { findings } = await lintProject(project);
  const isSuppressed = suppressor(project.config, project.files);
  const report = await buildReport(project, { now: new Date(), findings, isSuppressed });
  const urlOf = linker(project);
  await writeSummary(reportAsMarkdown(report, { urlOf, fits: fitsSummary }));
  core.setOutput('stale', report.entries.length);

  const isClean = report.entries.length === 0;
  const url = await keepIssue(connect(inputs.token), (issue) => {
    if (isClean && issue?.state !== 'open') return undefined;
    const body = reportAsMarkdown(report, {
      urlOf,
      previousBody: issue?.body,
      marker: ISSUE_MARKER,
      fits: fitsBody,
    });
    // Someone who closed the issue has seen what was in it.
    const isDismissed = issue?.state === 'closed' && newEntries(report, issue.body).length === 0;
    return { body, state: isClean || isDismissed ? 'closed' : 'open' };
  }).catch((error: unknown) => {
    throw explainFailure(error, 'issues: write');
  });

  log(
    isClean
      ? 'Nothing is stale.'
      : `The report has ${count(report.entries.length, 'entry', 'entries')}: ${url ?? ''}`,
  );
  core.setOutput('result', 'pass');
  core.setOutput('url', url ?? '');
}
