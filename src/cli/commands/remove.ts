import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('remove')
    .description('take out the guard, its registrations and the workflow; keep the Markdown')
    .option('--dry-run', 'show what would change, and change nothing')
    .action(async ({ dryRun = false }: { dryRun?: boolean }) => {
      const { runRemove } = await import('./remove-run.ts');
      runRemove(dryRun);
    });
}
