import type { Command } from 'commander';
import { agentOption, formatOption } from '../options.ts';
import type { ExplainOptions } from './explain-run.ts';

export function register(program: Command): void {
  program
    .command('explain')
    .description('show what an agent is really sent, and why')
    .argument('[dir]', 'where the agent is started', '.')
    .addOption(agentOption())
    .addOption(formatOption(['text', 'json']))
    .action(async (directory: string, options: ExplainOptions) => {
      const { runExplain } = await import('./explain-run.ts');
      await runExplain(directory, options);
    });
}
