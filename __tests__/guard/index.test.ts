import { judgeOnPaper, splitCommands } from '../../src/guard/index.ts';
import type { ToolCall } from '../../src/model/tool-call.ts';
import { shell } from '../support/calls.ts';
import { RULES } from '../support/guarded-repo.ts';

test.each<[ToolCall, string | undefined]>([
  [{ type: 'write', path: 'store/schema/01.sql', cwd: '' }, 'schema'],
  [{ type: 'write', path: '02.sql', cwd: 'store/schema' }, undefined],
  [{ type: 'delete', path: 'lib', cwd: '' }, 'gen'],
  [{ type: 'read', path: 'vault/absent.pem', cwd: '' }, 'vault'],
  [shell('rm schema/*', 'store'), 'schema'],
  [shell('git add .env'), 'env'],
  [shell('git add -A'), undefined],
  [shell('git push'), 'release'],
  [shell('npm i zod', 'lib'), 'deps'],
  [shell(`${'('.repeat(5000)}ls${' )'.repeat(5000)}`), 'agents-init-unchecked'],
])('on paper, case %# gives %s', (call, ruleId) => {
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
