import type { Language } from '../../../model/config.ts';
import { code } from '../../../model/prose.ts';
import type { Generator } from '../paths/generator-configs.ts';

const run = ({ command, directory }: Generator) => ({
  command: code(command),
  place: directory && code(`${directory}/`),
});

const en = {
  addMigration: (command?: string) => `add a new migration${command ? ` with ${code(command)}` : ''}`,
  migrationsHaveRun: 'they may already have run on a shared database',
  regenerate(generator?: Generator) {
    if (!generator) return 'change the source and generate it again';
    const { command, place } = run(generator);
    return `change the source and run ${command}${place && ` in ${place}`}`;
  },
  overwritten: 'the generator overwrites manual changes',
  askForValue: 'ask a person for the setting that you need',
  holdsCredentials: 'these files hold credentials',
  updateUpstream: 'update the dependency that it was copied from',
  copiedCode: 'the next update overwrites local changes',
  usePackageManager: 'let the package manager update it',
  ownersReview: 'its owners review every change',
  destroysData: 'this deletes data that cannot be restored',
  ships: 'this changes what other people are running',
  openPullRequest: 'push a branch and open a pull request',
  addCommit: 'add a new commit',
  othersWork: "it can erase other people's commits",
  fixHook: 'fix what the hook reports',
};

const zh: typeof en = {
  addMigration: (command) => (command ? `用 ${code(command)} 新增一个迁移` : '新增一个迁移'),
  migrationsHaveRun: '它们可能已在共享数据库上执行过',
  regenerate(generator) {
    if (!generator) return '修改源文件后重新生成';
    const { command, place } = run(generator);
    return `修改源文件后${place && `在 ${place} 中`}运行 ${command}`;
  },
  overwritten: '生成器会覆盖手动修改',
  askForValue: '向团队成员询问所需的配置',
  holdsCredentials: '这些文件含有凭据',
  updateUpstream: '升级它所来自的依赖',
  copiedCode: '下次升级会覆盖本地修改',
  usePackageManager: '交由包管理器更新',
  ownersReview: '每次修改都要由负责人评审',
  destroysData: '这会删除无法恢复的数据',
  ships: '这会改变他人正在使用的版本',
  openPullRequest: '推送到新分支并发起拉取请求',
  addCommit: '追加一个新的提交',
  othersWork: '这可能抹掉他人的提交',
  fixHook: '修复钩子报告的问题',
};

/** The `Instead:` and `Why:` sentences of proposals. */
export const NOTES: Record<Language, typeof en> = { en, zh };
