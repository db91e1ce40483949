import { Option, type Command } from 'commander';
import { FAIL_LEVELS } from '../../model/finding.ts';
import { formatOption } from '../options.ts';
import { run } from '../run.ts';
import type { LintOptions } from './lint-run.ts';

export function register(program: Command): void {
  program
    .command('lint')
    .description('check the instruction files, and that a hook backs their rules')
    .option('--base <ref>', 'compare with this branch or commit, and fail only for what is new')
    .option('--fix', 'first mend renamed paths, letter case and an outdated policy')
    .addOption(
      new Option('--fail-on <level>', 'the least severity that fails').choices(FAIL_LEVELS).default('error'),
    )
    .addOption(formatOption(['text', 'json', 'sarif', 'github', 'markdown']))
    .action((options: LintOptions) => run('lint', options));
}
