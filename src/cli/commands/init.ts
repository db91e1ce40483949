import { Option, type Command } from 'commander';
import type { AgentId } from '../../model/agent-id.ts';
import { LANGUAGES, type Language } from '../../model/config.ts';
import { agentsOption } from '../options.ts';
import { run } from '../run.ts';

export interface InitOptions {
  yes?: boolean;
  answers?: string;
  saveAnswers?: string;
  agents?: AgentId[];
  lang?: Language;
  actionRef?: string;
  dryRun?: boolean;
}

export function register(program: Command): void {
  program
    .command('init', { isDefault: true })
    .description('interview, then write AGENTS.md files, the hook and the workflow')
    .option('-y, --yes', 'ask nothing, and take the well-supported proposals')
    .option('--answers <file>', 'ask nothing, and take the answers from this file')
    .option('--save-answers <file>', 'keep the answers, to replay them with --answers')
    .addOption(agentsOption())
    .addOption(new Option('--lang <language>', 'the language of the generated files').choices(LANGUAGES))
    .option('--action-ref <ref>', 'the Action that the workflow uses, in place of a local copy')
    .option('--dry-run', 'show what would be written, and write nothing')
    .allowExcessArguments()
    .action(async (options: InitOptions, { args: [word] }: Command) => {
      // As the default command, this is also where a mistyped one arrives.
      if (word !== undefined) program.error(`error: unknown command '${word}'`);
      await run('init', options);
    });
}
