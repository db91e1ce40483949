import { Option, type Command } from 'commander';
import type { AgentId } from '../../model/agent-id.ts';
import { agentOption, formatOption } from '../options.ts';
import { run } from '../run.ts';

export interface VerifyFlags {
  live?: boolean;
  yes?: boolean;
  record?: boolean;
  agent?: AgentId;
  client?: string;
  format: 'text' | 'json';
}

export function register(program: Command): void {
  program
    .command('verify')
    .description('prove that the hooks stop what the rules forbid')
    .option('--live', 'start the real agent against a scripted model')
    .option('-y, --yes', "run the repository's own hooks without asking")
    .addOption(
      new Option('--record', "save the proofs of the repository's own hooks, for lint").conflicts('live'),
    )
    .addOption(agentOption())
    .addOption(new Option('--client <path>', "with --live: the agent's program").implies({ live: true }))
    .addOption(formatOption(['text', 'json']))
    .action((flags: VerifyFlags) => run(flags.live ? 'verifyLive' : 'verify', flags));
}
