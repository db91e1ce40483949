import { changedFiles, findingsOf } from '../../support/cli.ts';
import { FROZEN_MIGRATIONS, syncedLogistics } from './synced.ts';

test('records the rule with its reason, syncs it and proves it', () => {
  const repo = syncedLogistics();
  const { status, stdout } = repo.cli([
    'add',
    'Ask before running `npm publish`',
    '--why',
    'it cannot be undone',
  ]);
  expect(status).toBe(0);
  expect(repo.read('AGENTS.md')).toBe(
    `## Ask first\n\n- Ask before running \`npm publish\`. Why: it cannot be undone.\n\n${FROZEN_MIGRATIONS['AGENTS.md']}`,
  );
  expect(stdout).toMatch(/Proven/);
  expect(findingsOf(repo).map(({ check }) => check)).toEqual(['missing-tier']);
});

test('a rule that cannot be enforced changes nothing', () => {
  const repo = syncedLogistics();
  const { status, stderr } = repo.cli(['add', 'Never touch generated files']);
  expect(stderr).toContain('No hook can enforce');
  expect([status, changedFiles(repo)]).toEqual([2, []]);
});
