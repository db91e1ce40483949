import path from 'node:path';
import { judge } from '../../../src/guard/verdict/judge.ts';
import { diskWorld } from '../../../src/guard/world/disk.ts';
import { paperWorld } from '../../../src/guard/world/paper.ts';
import type { World } from '../../../src/guard/world/world.ts';
import type { ToolCall } from '../../../src/model/tool-call.ts';
import { shell, write } from '../../support/calls.ts';
import { guardedRepo, machineOf, onPaths, ruleOf, RULES, verdictOn } from '../../support/guarded-repo.ts';
import { ScratchRepo, scratchDirectory } from '../../support/scratch-repo.ts';

describe('"existing" means on the base branch', () => {
  const repo = guardedRepo();
  repo.git('switch', '-qc', 'topic');
  repo.git('add', 'store');
  repo.git('commit', '-qm', 'Draft');

  test('a file committed on this branch may still change', () => {
    expect(verdictOn(repo, write('store/schema/03_draft.sql'))).toBe('pass');
  });

  test('the policy can name another base branch', () => {
    const world = diskWorld(machineOf(repo), 'topic');
    expect(judge(RULES, [write('store/schema/03_draft.sql')], world)).toHaveLength(1);
  });

  test('a deleted file may be restored, but not rewritten', () => {
    repo.remove('store/schema/02_routes.sql');
    expect(verdictOn(repo, write('store/schema/02_routes.sql'))).toBe('schema');
    expect(verdictOn(repo, shell('git restore store'))).toBe('pass');
  });

  test.each([
    ['no git', () => new ScratchRepo({}, { git: false })],
    ['no commits', () => new ScratchRepo()],
  ])('with %s, it means on disk', (_, make) => {
    const bare = make().write({ 'store/schema/01.sql': '' });
    expect(['01', '02'].map((name) => verdictOn(bare, write(`store/schema/${name}.sql`)))).toEqual([
      'schema',
      'pass',
    ]);
  });
});

test('a linked work tree is guarded, inside the main one or not', () => {
  const repo = guardedRepo();
  for (const tree of [repo.path('.claude/worktrees/a'), path.join(scratchDirectory(), 'b')]) {
    repo.git('worktree', 'add', '-q', tree);
    expect(verdictOn(repo, write('store/schema/01_parcels.sql', tree))).toBe('schema');
    expect(verdictOn(repo, write('store/schema/09_new.sql', tree))).toBe('pass');
  }
});

test('a file staged earlier stops the commit, unless it is taken out first', () => {
  const repo = guardedRepo();
  repo.git('add', '.env');
  expect(verdictOn(repo, shell('git commit -m x'))).toBe('env');
  expect(verdictOn(repo, shell('git reset .env && git commit -m x'))).toBe('pass');
  repo.commit('Leak');
  expect(verdictOn(repo, shell('git commit -am x'))).toBe('pass');
  expect(verdictOn(repo, shell('echo A=1 >> .env; git commit -am x'))).toBe('env');
});

test('odd names are protected, and a loop of links does no harm', () => {
  const repo = new ScratchRepo({ 'app/[id]/页面 1.tsx': '', 'cafe\u0301/a': '', loop: { linkTo: 'loop' } });
  const rules = [ruleOf('odd', onPaths('change-existing', ['app/[id]/', 'caf\u00e9/']))];
  const commands = ["rm 'app/[id]/页面 1.tsx'", 'git rm -r app', 'rm caf*/a', 'rm -r loop/x; cat loop'];
  expect(commands.map((command) => verdictOn(repo, shell(command), rules))).toEqual([
    'odd',
    'odd',
    'odd',
    'pass',
  ]);
});

describe('on Windows, where the disk ignores case', () => {
  const paper = paperWorld(['lib/gen/api.ts', 'store/schema/01.sql']);
  const onPaper = (file: string) => file.replace(/^\/c:\/work/i, paper.checkouts[0].root);
  const world: World = {
    ...paper,
    windows: true,
    ignoresCase: true,
    checkouts: [{ ...paper.checkouts[0], root: '/c:/Work' }],
    kind: (file) => paper.kind(onPaper(file)),
    entries: (file) => paper.entries(onPaper(file)),
  };

  test.each<[ToolCall, string | undefined]>([
    [write('C:\\Work\\lib\\gen\\api.ts', 'C:\\Work'), 'gen'],
    [write('..\\Store\\SCHEMA\\01.SQL', 'c:\\work\\lib'), 'schema'],
    [write('LIB/Gen/new.ts', '/c:/Work'), 'gen'],
    [shell('rm -r /c/work/LIB'), 'gen'],
    [write('D:\\Work\\lib\\gen\\api.ts', 'C:\\Work'), undefined],
  ])('%j gives %s', (call, ruleId) => {
    expect(judge(RULES, [call], world)[0]?.ruleId).toBe(ruleId);
  });
});
