import { unbackedRule } from '../../src/checks/backing/unbacked-rule.ts';
import { POLICY_PATH } from '../../src/model/layout.ts';
import { problemsOf } from '../support/checks.ts';
import { READER_EDITION } from '../../src/model/policy.ts';
import { guarded } from '../support/hooks.ts';

const OLD_RULE = '- Never edit `gen/`.\n';

async function severitiesOf(line: string, reader: number | undefined) {
  const files = guarded({ 'AGENTS.md': OLD_RULE, 'gen/a.ts': '', 'ref/a.md': '' });
  const policy = JSON.stringify({ ...JSON.parse(files[POLICY_PATH]), reader });
  const problems = await problemsOf(unbackedRule, {
    ...files,
    [POLICY_PATH]: policy,
    'AGENTS.md': `- ${line}\n${OLD_RULE}`,
  });
  expect(problems.map(({ help }) => help)).toEqual([expect.stringContaining('agents-init sync')]);
  return problems.map(({ severity }) => severity);
}

test.each([
  ['`ref/` is read-only.', 'warning'],
  ['`gen/` is read-only.', 'warning'],
  ['Never edit `ref/`.', 'error'],
  ['Do not run `make wipe`', 'error'],
  ['禁止编辑 `ref/`。', 'error'],
])('under the policy of the first release, %j without sync is a %s', async (line, severity) => {
  expect(await severitiesOf(line, undefined)).toEqual([severity]);
});

test('under a policy of this release, every wording is an error', async () => {
  expect(await severitiesOf('`ref/` is read-only.', READER_EDITION)).toEqual(['error']);
});
