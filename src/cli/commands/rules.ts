import type { Command } from 'commander';
import { formatOption } from '../options.ts';
import { run } from '../run.ts';
import type { RulesOptions } from './rules-run.ts';

export function register(program: Command): void {
  program
    .command('rules')
    .description('list every rule and what backs it; as Markdown, the approval sheet')
    .addOption(formatOption(['text', 'json', 'markdown']))
    .action((options: RulesOptions) => run('rules', options));
}
