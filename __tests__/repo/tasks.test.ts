import { Snapshot } from '../../src/repo/snapshot.ts';
import { taskListIn, tasksIn } from '../../src/repo/tasks.ts';

test('lists the tasks of every runner with their commands', () => {
  const snapshot = Snapshot.of({
    'api/package.json': '{"scripts":{"test":"jest"}}',
    'api/Makefile':
      'include mk/db.mk\r\nlint fmt: deps ## Tidy\r\n\t@ruff \\\r\n\t  check\r\n\r\n\t-mypy\r\n',
    'api/mk/db.mk': 'migrate: ; alembic upgrade head\n',
    'api/justfile': 'alias s := serve\n\n# Start\n[no-cd]\n@serve host="a:80": build\n  uvicorn app\n',
  });
  expect(tasksIn(snapshot, 'api')).toEqual([
    { runner: 'package', name: 'test', body: 'jest', file: 'api/package.json' },
    { runner: 'make', name: 'migrate', body: 'alembic upgrade head', file: 'api/mk/db.mk' },
    { runner: 'make', name: 'lint', body: 'ruff  check\nmypy', file: 'api/Makefile' },
    { runner: 'make', name: 'fmt', body: 'ruff  check\nmypy', file: 'api/Makefile' },
    { runner: 'just', name: 'serve', body: 'uvicorn app', file: 'api/justfile' },
    { runner: 'just', name: 's', body: 'just serve', file: 'api/justfile' },
  ]);
  expect(tasksIn(snapshot, '')).toEqual([]);
});

test.each([
  ['make', { Makefile: 'URL := http://x\nA ::= b\n.PHONY: gone\nt: X = 1\n' }, [], []],
  [
    'make',
    { Makefile: 'APPS = a\nAPPS += b\n$(APPS):\ntest-%:\nrun-$(shell x):\n' },
    ['a', 'b'],
    ['test-*', 'run-*'],
  ],
  ['make', { Makefile: 'include $(wildcard mk/*.mk)\n', 'mk/a.mk': 'include Makefile\na:\n' }, ['a'], []],
  ['make', { Makefile: 'include $(TOOLS)/common.mk\n' }, [], ['*']],
  ['make', { Makefile: 'include .env\n-include local.mk\n' }, [], []],
  ['make', { Makefile: '.DEFAULT:\n\t$(MAKE) -C src $@\n' }, [], ['*']],
  [
    'just',
    { justfile: "set shell := ['sh']\nv := 'a:b'\nimport 'ci.just'\nmod db\n", 'ci.just': 'ci:\n' },
    ['ci'],
    ['db', 'db::*'],
  ],
  ['just', { justfile: "import? 'mine.just'\nimport 'absent.just'\n" }, [], ['*']],
  ['package', { 'package.json': '' }, [], ['*']],
])('for %s, %j has the tasks %j and the patterns %j', (runner, files, names, patterns) => {
  const list = taskListIn(Snapshot.of(files), '', runner);
  expect(list.tasks.map((task) => task.name)).toEqual(names);
  expect(list.patterns).toEqual(patterns);
});
