import type { Command } from 'commander';
import { formatOption } from '../options.ts';
import type { ReportOptions } from './report-run.ts';

export function register(program: Command): void {
  program
    .command('report')
    .description('list the rules that have gone stale, with the evidence')
    .addOption(formatOption(['markdown', 'json']))
    .action(async (options: ReportOptions) => {
      const { runReport } = await import('./report-run.ts');
      await runReport(options);
    });
}
