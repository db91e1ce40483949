import * as core from '@actions/core';
import { describeFailure } from '../model/user-error.ts';
import { plain } from '../render/plain.ts';
import { openRepository } from '../repo/repository.ts';
import { readTrigger } from './event.ts';
import { readInputs } from './inputs.ts';
import { lintMode } from './lint-mode.ts';
import { reportMode } from './report-mode.ts';

async function main(): Promise<void> {
  const trigger = readTrigger();
  const inputs = readInputs();
  const repository = openRepository(inputs.directory);
  if (inputs.mode === 'report') return reportMode(repository, inputs, trigger);
  const passed = await lintMode(repository, inputs, trigger);
  // `setFailed` would take one of the ten error annotations.
  if (!passed) process.exitCode = core.ExitCode.Failure;
}

main().catch((error: unknown) => {
  core.setOutput('result', 'fail');
  core.setFailed(describeFailure(error).map(plain).join('\n'));
});
