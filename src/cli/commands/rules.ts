import type { Command } from 'commander';
import { formatOption } from '../options.ts';
import { print } from '../terminal.ts';

export function register(program: Command): void {
  program
    .command('rules')
    .description('list every rule and what backs it')
    .addOption(formatOption(['text', 'json']))
    .action(listRules);
}

async function listRules({ format }: { format: 'text' | 'json' }): Promise<void> {
  const { openRepository } = await import('../../repo/repository.ts');
  const { loadProject } = await import('../../project/project.ts');
  const { renderRulesJson, renderRulesText } = await import('../../render/rules.ts');
  const project = loadProject(openRepository(process.cwd()));
  print(format === 'json' ? renderRulesJson(project) : renderRulesText(project));
}
