import { spawnSync } from 'node:child_process';
import { bulletList } from '../../support/files.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const FROZEN = 'Never change existing files in `db/migrations/`.';
const FORCE = 'Never run `git push --force`.';

test('counts what the guard refused, and reports a hook that was taken out', () => {
  const repo = new ScratchRepo({
    'AGENTS.md': `## Never\n\n${bulletList(FROZEN, FORCE)}`,
    'db/migrations/001_a.sql': 'a',
  });
  repo.cli(['sync', '--agents', 'claude-code']);
  repo.commit('Set up');
  expect(repo.cli(['report'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^## .*nothing is stale\n$/),
  });

  const input = JSON.stringify({
    cwd: repo.root,
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command: 'git push -f' },
  });
  const guard = [repo.path('.agents-init/guard.cjs'), '--agent', 'claude-code'];
  for (let turn = 0; turn < 2; turn++) spawnSync(process.execPath, guard, { input, env: repo.env });
  repo.write({ '.claude/settings.json': '{}' });

  const { status, stdout } = repo.cli(['report', '--format', 'json'], { cwd: 'db' });
  const report = JSON.parse(stdout);
  expect([status, report.version]).toEqual([0, 1]);
  expect(report.firings.map(({ text, count }) => [text, count])).toEqual([
    [FORCE, 2],
    [FROZEN, 0],
  ]);
  expect(new Set(report.entries.map(({ kind }) => kind))).toEqual(new Set(['lost-backing']));
});
