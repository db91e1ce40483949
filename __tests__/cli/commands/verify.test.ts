import { PROOFS_PATH } from '../../../src/model/layout.ts';
import { CLAUDE, settingsWith } from '../../support/hooks.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const RULES = { 'AGENTS.md': '## Never\n\n- Never run `terraform apply`.\n' };

test('verify prints a table of rules by agent', () => {
  const repo = new ScratchRepo(RULES);
  repo.cli(['sync', '--agents', 'claude-code,codex']);
  repo.remove('.codex');
  const { status, stdout } = repo.cli(['verify']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Rule +Claude Code +Codex\nrun-terraform-apply +✓ blocks +✗ failed\n/);
  expect(stdout).toContain('→ Run `agents-init sync`.');
  expect(JSON.parse(repo.cli(['verify', '--agent', 'claude-code', '--format', 'json']).stdout)).toMatchObject(
    { passed: true },
  );
});

test("a team's hook is shown, run after --yes, and backs the rule for lint until it changes", () => {
  const command = 'sh "$CLAUDE_PROJECT_DIR/hook.sh"';
  const repo = new ScratchRepo({
    ...RULES,
    [CLAUDE]: settingsWith(command, 'Bash'),
    'hook.sh': "grep -Eq '(:\"|&& )terraform apply' && exit 2\nexit 0\n",
  });
  expect(repo.cli(['verify', '--record'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('? unverified'),
    stderr: expect.stringContaining(command),
  });
  expect(repo.exists(PROOFS_PATH)).toBe(false);

  expect(repo.cli(['verify', '--yes', '--record']).status).toBe(0);
  expect(repo.cli(['lint']).status).toBe(0);
  repo.write({ 'hook.sh': 'exit 0\n' });
  expect(repo.cli(['lint'])).toMatchObject({ status: 1, stdout: expect.stringContaining('unverified') });
});
