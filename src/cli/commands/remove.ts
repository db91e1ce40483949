import type { Command } from 'commander';
import { run } from '../run.ts';

export function register(program: Command): void {
  program
    .command('remove')
    .description('take out the guard, its registrations and the workflow; keep the Markdown')
    .option('--dry-run', 'show what would change, and change nothing')
    .action(({ dryRun = false }: { dryRun?: boolean }) => run('remove', dryRun));
}
