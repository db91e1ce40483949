import { parse } from 'jsonc-parser';
import { CLAUDE } from '../../../support/hooks.ts';
import { register, RULES } from '../register.ts';

test.each([
  ['Never run `terraform apply`. Why: it reaches production.', ['Bash(terraform apply)']],
  ['Never run `terraform apply`, except `terraform apply -refresh-only`.', undefined],
  ['Never read or edit `gen/`.', undefined],
  ['Never push to branch `main`.', undefined],
  ['Ask before running `terraform apply`.', undefined],
])('the native deny list for "%s" is %j', (rule, deny) => {
  const { after } = register({ ...RULES, 'AGENTS.md': `- ${rule}\n` });
  expect(parse(after.text(CLAUDE)).permissions?.deny).toEqual(deny);
});

test('a native deny rule goes when its rule does', () => {
  const settings = register(RULES).after.text(CLAUDE);
  const { after } = register({ 'AGENTS.md': '- Never run `npm publish`.\n', [CLAUDE]: settings });
  expect(parse(after.text(CLAUDE)).permissions.deny).toEqual(['Bash(npm publish)']);
});

test("an earlier release's path entries are withdrawn, and the team's stay", () => {
  const settings = {
    permissions: { deny: ['Edit(/docs/**)', 'Edit(/gen/**)'] },
    agentsInit: { deny: ['Edit(/gen/**)'], found: 'permissions.deny' },
  };
  const { after } = register({ ...RULES, [CLAUDE]: JSON.stringify(settings, null, 2) });
  expect(parse(after.text(CLAUDE)).permissions.deny).toEqual(['Edit(/docs/**)', 'Bash(terraform apply)']);
});
