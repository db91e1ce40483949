import { judgeOnPaper, splitCommands } from '../../src/guard/index.ts';
import type { ToolCall } from '../../src/model/tool-call.ts';
import { shell } from '../support/calls.ts';
import { RULES } from '../support/guarded-repo.ts';

test.each<[string, ToolCall, string | undefined]>([
  ['editing an old migration', { type: 'write', path: 'store/schema/01.sql', cwd: '' }, 'schema'],
  ['adding a migration', { type: 'write', path: '02.sql', cwd: 'store/schema' }, undefined],
  ['deleting the parent of generated files', { type: 'delete', path: 'lib', cwd: '' }, 'gen'],
  ['reading a secret that is not listed', { type: 'read', path: 'vault/absent.pem', cwd: '' }, 'vault'],
  ['a glob from a subdirectory', shell('rm schema/*', 'store'), 'schema'],
  ['staging a secret by name', shell('git add .env'), 'env'],
  ['staging everything, with no secret there', shell('git add -A'), undefined],
  ['pushing the current branch', shell('git push'), 'release'],
  ['adding a dependency', shell('npm i zod', 'lib'), 'deps'],
  [
    'a command nested too deeply',
    shell(`${'('.repeat(5000)}ls${' )'.repeat(5000)}`),
    'agents-init-unchecked',
  ],
])('judges on paper: %s', (_, call, ruleId) => {
  const world = { files: ['store/schema/01.sql', 'lib/gen/api.ts'], branch: 'release/1' };
  expect(judgeOnPaper({ rules: RULES }, call, world)?.ruleId).toBe(ruleId);
});

test('splits a script into the words of its commands', () => {
  expect(splitCommands('A=1 make "a b" | tee $(mktemp) # done')).toEqual([
    ['make', 'a b'],
    ['tee', '$(mktemp)'],
    ['mktemp'],
  ]);
});
