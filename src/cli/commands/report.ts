import type { Command } from 'commander';
import { formatOption } from '../options.ts';
import { print } from '../terminal.ts';

export function register(program: Command): void {
  program
    .command('report')
    .description('list the rules that have gone stale, with the evidence')
    .addOption(formatOption(['markdown', 'json']))
    .action(printReport);
}

async function printReport({ format }: { format: 'markdown' | 'json' }): Promise<void> {
  const { openRepository } = await import('../../repo/repository.ts');
  const { loadProject } = await import('../../project/project.ts');
  const { readRefusals } = await import('../../guard/index.ts');
  const { buildReport } = await import('../../stale/index.ts');
  const { reportAsJson, reportAsMarkdown } = await import('../../render/report.ts');
  const repository = openRepository(process.cwd());
  const refusals = readRefusals(repository.root);
  const report = await buildReport(loadProject(repository), { now: new Date(), refusals });
  print(format === 'json' ? reportAsJson(report) : reportAsMarkdown(report));
}
