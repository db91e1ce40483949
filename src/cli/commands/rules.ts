import type { Command } from 'commander';
import type { Project } from '../../project/project.ts';
import { plain } from '../../render/plain.ts';
import { formatOption } from '../options.ts';
import { print, tell, wantsColour } from '../terminal.ts';

const FORMATS = ['text', 'json', 'markdown'] as const;

type Format = (typeof FORMATS)[number];

export function register(program: Command): void {
  program
    .command('rules')
    .description('list every rule and what backs it; as Markdown, the approval sheet')
    .addOption(formatOption(FORMATS))
    .action(listRules);
}

async function listRules({ format }: { format: Format }): Promise<void> {
  const { openRepository } = await import('../../repo/repository.ts');
  const { loadProject } = await import('../../project/project.ts');
  const project = loadProject(openRepository(process.cwd()));
  for (const { path, unreadable } of project.files) {
    if (unreadable) tell(plain(`The rules of ${path} are missing here, because ${unreadable}.`));
  }
  print(await render(project, format));
}

async function render(project: Project, format: Format): Promise<string> {
  if (format === 'markdown') {
    const { approvalSheet } = await import('../../project/approval-sheet.ts');
    return (await import('../../render/rules/markdown.ts')).rulesAsMarkdown(approvalSheet(project));
  }
  const statuses = (await import('../../project/rule-status.ts')).ruleStatuses(project);
  if (format === 'json') return (await import('../../render/rules/json.ts')).rulesAsJson(statuses);
  const style = { colour: wantsColour(), columns: process.stdout.isTTY ? process.stdout.columns : undefined };
  return (await import('../../render/rules/text.ts')).rulesAsText(statuses, style);
}
