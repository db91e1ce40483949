import { unregisterGuard } from '../../../../src/agents/hooks/registration.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { WORKSPACE } from '../../../support/files.ts';
import { CLAUDE } from '../../../support/hooks.ts';
import { commandIn, register } from '../register.ts';

const many = Object.fromEntries(
  Array.from({ length: 13 }, (_, index) => [`apps/p${index}/package.json`, '{}']),
);

test('a package finds the guard from its own directory', () => {
  const { after, paths } = register(WORKSPACE, { agents: ['claude-code', 'codex'] });
  expect(paths).toEqual([CLAUDE, '.codex/hooks.json', `apps/web/${CLAUDE}`]);
  expect(commandIn(after, `apps/web/${CLAUDE}`)).toContain(
    '${CLAUDE_PROJECT_DIR}/../../.agents-init/guard.cjs',
  );
});

test.each([
  ['too many', many, 'auto', 0],
  ['all of them', many, 'all', 14],
  ['none', {}, 'none', 0],
  ['a named one', many, ['apps\\web\\'], 1],
  ['a pattern', many, ['apps/p1*'], 4],
  ['a template', { 'apps/template/package.json': '{}' }, 'auto', 1],
  ['ignored settings', { '.gitignore': 'apps/*/.claude/\n' }, 'auto', 0],
])('the number of packages that are registered: %s', (_, files, packages, expected) => {
  expect(register({ ...WORKSPACE, ...files }, { hooks: { packages } }).paths).toHaveLength(1 + expected);
});

test('the packages left out are counted', () => {
  expect(register({ ...WORKSPACE, ...many }).notes).toContain('To cover 14 more packages');
});

test('settings that a package shares by a link find the guard through git', () => {
  const { after, paths } = register({
    ...WORKSPACE,
    [CLAUDE]: '{}',
    'apps/web/.claude': { linkTo: '../../.claude' },
  });
  expect(paths).toEqual([CLAUDE]);
  expect(commandIn(after, CLAUDE)).toContain('rev-parse --show-toplevel');
});

test("a fixture's registration is left alone", () => {
  const fixture = { [`test/fixtures/app/${CLAUDE}`]: register({}).after.text(CLAUDE) };
  expect(unregisterGuard(Snapshot.of(fixture))).toEqual([]);
});
