import type { Command } from 'commander';
import { agentOption, formatOption } from '../options.ts';
import { run } from '../run.ts';
import type { ExplainOptions } from './explain-run.ts';

export function register(program: Command): void {
  program
    .command('explain')
    .description('show what an agent is really sent, and why')
    .argument('[dir]', 'where the agent is started', '.')
    .addOption(agentOption())
    .addOption(formatOption(['text', 'json']))
    .action((directory: string, options: ExplainOptions) => run('explain', directory, options));
}
