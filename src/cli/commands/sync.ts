import type { Command } from 'commander';
import type { AgentId } from '../../model/agent-id.ts';
import { agentsOption } from '../options.ts';

export interface SyncOptions {
  agents?: AgentId[];
  check?: boolean;
}

export function register(program: Command): void {
  program
    .command('sync')
    .description('compile the rules and register the guard')
    .addOption(agentsOption())
    .option('--check', 'write nothing, and exit 1 if something would change')
    .action(async (options: SyncOptions) => {
      const { runSync } = await import('./sync-run.ts');
      runSync(options);
    });
}
