// What the Action hands to the runner besides outputs: the log and the job summary.
import * as core from '@actions/core';

/** The runner drops a larger summary whole. */
const MOST_SUMMARY_BYTES = 1024 * 1024;

/** `text` comes from a renderer, which has made repository text safe. */
export function log(text: string): void {
  if (text !== '') core.info(text);
}

export function fitsSummary(markdown: string): boolean {
  return Buffer.byteLength(markdown) <= MOST_SUMMARY_BYTES;
}

export async function writeSummary(markdown: string): Promise<void> {
  // Other runners of the same workflow syntax may have no summaries.
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write();
}
