import type { Command } from 'commander';
import { formatOption } from '../options.ts';
import { run } from '../run.ts';
import type { ReportOptions } from './report-run.ts';

export function register(program: Command): void {
  program
    .command('report')
    .description('list the rules that have gone stale, with the evidence')
    .addOption(formatOption(['markdown', 'json']))
    .action((options: ReportOptions) => run('report', options));
}
