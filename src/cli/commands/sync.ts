import type { Command } from 'commander';
import type { AgentId } from '../../model/agent-id.ts';
import { agentsOption } from '../options.ts';
import { run } from '../run.ts';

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
    .action((options: SyncOptions) => run('sync', options));
}
