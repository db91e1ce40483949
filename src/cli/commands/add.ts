import type { Command } from 'commander';
import type { RuleNotes } from '../../model/rule.ts';
import { run } from '../run.ts';

export function register(program: Command): void {
  program
    .command('add')
    .description('record one rule, sync it and prove that the hook enforces it')
    .argument('[rule]', "such as 'Never edit `proto/gen/`'; asked for when left out")
    .option('--why <reason>', 'why the rule exists')
    .option('--instead <advice>', 'what the agent should do instead')
    .option('--who <person>', 'who to ask')
    .action((sentence: string | undefined, notes: RuleNotes) => run('add', sentence, notes));
}
