import type { Language } from '../../model/config.ts';
import { code } from '../../model/prose.ts';
import type { Purpose } from '../../project/survey/types.ts';
import type { ListedCommand } from '../answers.ts';

/** The generated text around the rules, whose own wording is in markdown/phrase.ts. */
interface Wording {
  commands: string;
  purposes: Record<Purpose, string>;
  commandLine: (purpose: string, command: string, directory?: string) => string;
  runBeforeCommit: (command: string, directory?: string) => string;
  reviewBeforeCommit: string;
  children: string;
  childrenIntroduction: string;
  rest: string;
}

export const WORDINGS: Record<Language, Wording> = {
  en: {
    commands: 'Commands',
    purposes: {
      build: 'Build',
      test: 'Test',
      'test-one': 'Test one package',
      lint: 'Lint',
      typecheck: 'Check types',
      format: 'Format',
    },
    commandLine: (purpose, command, directory) =>
      `${purpose}: ${command}${directory ? ` in ${directory}` : ''}`,
    runBeforeCommit: (command, directory) =>
      `Run ${command}${directory ? ` in ${directory}` : ''} before proposing a commit.`,
    reviewBeforeCommit: 'Run `git diff` and read it before proposing a commit.',
    children: 'Child files',
    childrenIntroduction: "Read a directory's own file before working there.",
    rest: 'Notes',
  },
  zh: {
    commands: '命令',
    purposes: {
      build: '构建',
      test: '测试',
      'test-one': '测试单个包',
      lint: '代码检查',
      typecheck: '类型检查',
      format: '格式化',
    },
    commandLine: (purpose, command, directory) =>
      `${purpose}：${directory ? `在 ${directory} 中运行 ` : ''}${command}`,
    runBeforeCommit: (command, directory) =>
      `提交前${directory ? `在 ${directory} 中` : ''}运行 ${command}。`,
    reviewBeforeCommit: '提交前运行 `git diff` 并检查改动。',
    children: '子目录说明',
    childrenIntroduction: '在下列目录中工作时，请阅读该目录的说明文件。',
    rest: '其他说明',
  },
};

/** Under these a team already lists its commands, or we have listed the child files, in any language. */
export const COMMANDS_HEADING =
  /^((common|key|useful|development|dev|build) )?commands$|^(常用|开发)?命令$|^コマンド$/iu;
export const CHILDREN_HEADING = new RegExp(`^(${WORDINGS.en.children}|${WORDINGS.zh.children})$`, 'i');

export function commandBullet({ purpose, command, directory }: ListedCommand, language: Language): string {
  const { commandLine, purposes } = WORDINGS[language];
  return commandLine(purposes[purpose], code(command), directory && code(`${directory}/`));
}

export function runBeforeCommit({ command, directory }: ListedCommand, language: Language): string {
  return WORDINGS[language].runBeforeCommit(code(command), directory && code(`${directory}/`));
}
