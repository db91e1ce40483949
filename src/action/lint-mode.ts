import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { lintProject, type LintResult } from '../lint/index.ts';
import { accept, isAcceptable, reviewOf, type Review } from '../lint/review.ts';
import { fails, isNew, SEVERITIES, type Finding } from '../model/finding.ts';
import { code } from '../model/prose.ts';
import { messageOf, UserError } from '../model/user-error.ts';
import { compareWith } from '../project/comparison.ts';
import { loadProject } from '../project/project.ts';
import { findingsAsAnnotations } from '../render/findings/annotations.ts';
import { reviewAsMarkdown, type MarkdownOptions } from '../render/findings/markdown.ts';
import { findingsAsSarif } from '../render/findings/sarif.ts';
import { findingsAsText } from '../render/findings/text.ts';
import type { Repository } from '../repo/repository.ts';
import { findBase } from './base.ts';
import { isFromFork, type Trigger } from './event.ts';
import { connect, fitsBody } from './github/client.ts';
import { COMMENT_MARKER, keepComment } from './github/comment.ts';
import { explainFailure, isPermissionError } from './github/failures.ts';
import { labelsOf } from './github/labels.ts';
import { onHeadLines } from './head-lines.ts';
import type { Inputs } from './inputs.ts';
import { linker } from './links.ts';
import { fitsSummary, log, writeSummary } from './runner.ts';

interface Run {
  inputs: Inputs;
  trigger: Trigger;
  /** What went wrong with the run itself. None of it changes the verdict. */
  warnings: string[];
}

/** Checks the change and publishes the result. Returns whether it passed. */
export async function lintMode(repository: Repository, inputs: Inputs, trigger: Trigger): Promise<boolean> {
  const project = loadProject(repository);
  const base = findBase(repository, trigger);
  const comparison = 'ref' in base ? compareWith(project, base.ref) : undefined;
  const run: Run = { inputs, trigger, warnings: 'remark' in base ? [base.remark] : [] };

  const label = (comparison?.base ?? project).config.pullRequests.acceptLabel;
  const result = await withAcceptance(await lintProject(project, { comparison }), label, run);
  const review = await reviewOf(result, project, comparison);
  const passed = !review.findings.some((finding) => fails(finding, inputs.failOn));
  const options = {
    failOn: inputs.failOn,
    urlOf: linker(project, comparison?.base),
    remarks: [...run.warnings],
  };

  log(findingsAsText(review, project, { colour: false }));
  await writeSummary(reviewAsMarkdown(review, { ...options, fits: fitsSummary }));
  if (inputs.sarifFile) writeSarif(inputs.sarifFile, review);
  const url = await comment(review, options, run);
  const fresh = onHeadLines(review.findings.filter(isNew), repository, trigger.pull_request?.head.sha);
  log(findingsAsAnnotations(fresh, run.warnings));
  setOutputs(passed, fresh, url);
  return passed;
}

function setOutputs(passed: boolean, fresh: readonly Finding[], url = ''): void {
  core.setOutput('result', passed ? 'pass' : 'fail');
  core.setOutput('url', url);
  for (const level of SEVERITIES) {
    core.setOutput(`${level}s`, fresh.filter(({ severity }) => severity === level).length);
  }
}

async function withAcceptance(result: LintResult, label: string, run: Run): Promise<LintResult> {
  if (!result.findings.some(isAcceptable)) return result;
  try {
    const labels = await labelsOf(run.trigger, run.inputs.token);
    // GitHub ignores letter case in label names.
    return labels.some((name) => name.toLowerCase() === label.toLowerCase()) ? accept(result, label) : result;
  } catch (error) {
    const { message, fix } = explainFailure(error, 'pull-requests: read');
    run.warnings.push(`Could not look for the label ${code(label)}. ${message} ${fix}`);
    return result;
  }
}

async function comment(review: Review, options: MarkdownOptions, run: Run): Promise<string | undefined> {
  const { inputs, trigger } = run;
  if (!inputs.comment || !trigger.pull_request) return undefined;
  const bodyFor = (exists: boolean) =>
    exists || review.findings.some(isNew)
      ? reviewAsMarkdown(review, { ...options, marker: COMMENT_MARKER, hadFindings: exists, fits: fitsBody })
      : undefined;
  try {
    return await keepComment(connect(inputs.token), trigger.pull_request.number, bodyFor);
  } catch (error) {
    if (isPermissionError(error) && isFromFork(trigger)) {
      log(
        'No comment was written: a pull request from a fork has a read-only token. The job summary has the same text.',
      );
    } else {
      const { message, fix } = explainFailure(error, 'pull-requests: write');
      run.warnings.push(`The comment could not be written; the verdict stands. ${message} ${fix}`);
    }
    return undefined;
  }
}

function writeSarif(file: string, review: Review): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, findingsAsSarif(review));
  } catch (error) {
    throw new UserError(`Cannot write the SARIF file: ${messageOf(error)}.`, 'Check the input `sarif-file`.');
  }
}
