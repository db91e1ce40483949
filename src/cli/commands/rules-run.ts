import { loadProject, type Project } from '../../project/project.ts';
import { plain } from '../../render/plain.ts';
import { repositoryHere } from '../repository-here.ts';
import { print, tell, wantsColour, widthOf } from '../terminal.ts';

export interface RulesOptions {
  format: 'text' | 'json' | 'markdown';
}

export async function runRules({ format }: RulesOptions): Promise<void> {
  const project = loadProject(repositoryHere());
  for (const { path, unreadable } of project.files) {
    if (unreadable) tell(plain(`The rules of ${path} are missing here, because ${unreadable}.`));
  }
  print(await render(project, format));
}

async function render(project: Project, format: RulesOptions['format']): Promise<string> {
  if (format === 'markdown') {
    const { approvalSheet } = await import('../../project/approval-sheet.ts');
    return (await import('../../render/rules/markdown.ts')).rulesAsMarkdown(approvalSheet(project));
  }
  const statuses = (await import('../../project/rule-status.ts')).ruleStatuses(project);
  if (format === 'json') return (await import('../../render/rules/json.ts')).rulesAsJson(statuses);
  const style = { colour: wantsColour(), columns: widthOf() };
  return (await import('../../render/rules/text.ts')).rulesAsText(statuses, style);
}
