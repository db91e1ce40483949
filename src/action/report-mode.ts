import * as core from '@actions/core';
import { lintProject } from '../lint/index.ts';
import { suppressor } from '../lint/suppression.ts';
import { code, count } from '../model/prose.ts';
import type { Report } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import { loadProject } from '../project/project.ts';
import type { UrlOf } from '../render/markdown/inline.ts';
import { newsSince } from '../render/report-memory.ts';
import { reportAsMarkdown } from '../render/report.ts';
import type { Repository } from '../repo/repository.ts';
import { buildReport } from '../stale/index.ts';
import { isOnAnotherBranch, type Trigger } from './event.ts';
import { connect, fitsBody } from './github/client.ts';
import { explainFailure } from './github/failures.ts';
import { ISSUE_MARKER, keepIssue } from './github/issue.ts';
import type { Inputs } from './inputs.ts';
import { linker } from './links.ts';
import { fitsSummary, log, writeSummary } from './runner.ts';

/** Writes the stale-rule report to the summary and, from the default branch, to the issue. */
export async function reportMode(repository: Repository, inputs: Inputs, trigger: Trigger): Promise<void> {
  // Without the history the report would look clean, and would close the issue.
  if (repository.gitFailure) {
    throw new UserError(
      `git cannot be used here: ${code(repository.gitFailure)}`,
      'Mend that, and run the job again.',
    );
  }
  const project = loadProject(repository);
  const { findings } = await lintProject(project);
  const isSuppressed = suppressor(project.config, project.files);
  const report = await buildReport(project, { now: new Date(), findings, isSuppressed });
  const urlOf = linker(project);
  await writeSummary(reportAsMarkdown(report, { urlOf, fits: fitsSummary }));
  log(`The report has ${count(report.entries.length, 'entry', 'entries')}.`);
  core.setOutput('stale', report.entries.length);

  const isPreview = isOnAnotherBranch(trigger);
  const url = isPreview ? undefined : await fileIssue(report, urlOf, inputs.token);
  log(isPreview ? 'This is not the default branch, so the report is only in the job summary.' : (url ?? ''));
  core.setOutput('result', 'pass');
  core.setOutput('url', url ?? '');
}

/** The issue is the whole point of the run, so failing to write it fails the step. */
async function fileIssue(report: Report, urlOf: UrlOf, token: string): Promise<string | undefined> {
  const isClean = report.entries.length === 0;
  try {
    return await keepIssue(connect(token), (issue) => {
      if (isClean && issue?.state !== 'open') return undefined;
      const body = reportAsMarkdown(report, {
        urlOf,
        previousBody: issue?.body,
        marker: ISSUE_MARKER,
        fits: fitsBody,
      });
      // Someone who closed the issue has seen what was in it.
      const isDismissed = issue?.state === 'closed' && newsSince(issue.body, report)?.added.size === 0;
      return { body, state: isClean || isDismissed ? 'closed' : 'open' };
    });
  } catch (error) {
    throw explainFailure(error, 'issues: write');
  }
}
