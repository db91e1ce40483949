import { ScratchRepo } from '../../support/scratch-repo.ts';

const RULES = `## Always

- Run \`make test\`.

## Ask first

- Ask before running \`make deploy\`. Who: @ops.

## Never

- Never change existing files in \`db/\`. Why: they have run | twice.
- Never run \`npm\` outside Docker.
`;

function repoWithRules() {
  const repo = new ScratchRepo({ 'AGENTS.md': RULES, 'db/1.sql': 'a', 'db/2.sql': 'b' });
  repo.write({ 'db/1.sql': 'changed' }).commit('Change a migration');
  return { repo, rules: (...args: string[]) => repo.cli(['rules', ...args]).stdout };
}

test('before sync, no format claims that a rule is backed', () => {
  const { rules } = repoWithRules();
  expect(rules()).toContain('✗ not backed in Claude Code: the guard is not installed');
  expect(rules()).toContain('4 rules: 0 backed by a hook, 2 enforceable but not backed and 2 guidance only.');
  expect(rules('--format', 'markdown')).toContain('| **not backed** |');
});

describe('after sync', () => {
  const { repo, rules } = repoWithRules();
  beforeAll(() => expect(repo.cli(['sync', '--agents', 'claude-code,codex']).status).toBe(0));

  test('text says what backs each rule, or why nothing does', () => {
    expect(rules().split('\n').slice(0, 8)).toEqual([
      'AGENTS.md',
      '    3  Always     Run `make test`.',
      '    7  Ask first  Ask before running `make deploy`.',
      '                  ✓ asks in Claude Code and Codex (run-make-deploy)',
      '   11  Never      Never change existing files in `db/`.',
      '                  ✓ blocks in Claude Code and Codex (change-db)',
      '   12  Never      Never run `npm` outside Docker.',
      '                  - guidance only: it has a condition that a hook cannot test',
    ]);
  });

  test('JSON has the promised fields', () => {
    expect(JSON.parse(rules('--format', 'json')).rules[2]).toEqual({
      id: 'change-db',
      file: 'AGENTS.md',
      line: 11,
      endLine: 11,
      text: 'Never change existing files in `db/`.',
      tier: 'never',
      kind: 'enforceable',
      targets: ['db/'],
      except: [],
      branches: [],
      why: 'they have run | twice',
      backing: { 'claude-code': 'blocks', codex: 'blocks' },
    });
  });

  test('the approval sheet has reasons, files, history, backing and limits, and mentions nobody', () => {
    const sheet = rules('--format', 'markdown');
    expect(sheet).toContain(
      '| they have run \\| twice | 2 files: `db/1.sql` and `db/2.sql`<br>would have stopped 1 of 2 commits in the last year of history, to `db/1.sql` | blocks | blocks |',
    );
    expect(sheet).toContain('Who: `@ops` | `make deploy` | asks | asks |');
    expect(sheet).toContain('- **Never:** Never run `npm` outside Docker. (`AGENTS.md:12`; has a condition');
    expect(sheet).toContain('not a security boundary');
  });
});

test('an unreadable file is named on stderr', () => {
  const { stdout, stderr } = new ScratchRepo({ 'AGENTS.md': '>'.repeat(300) }).cli([
    'rules',
    '--format',
    'json',
  ]);
  expect(JSON.parse(stdout)).toEqual({ rules: [] });
  expect(stderr).toContain('AGENTS.md are missing here, because it is nested too deeply');
});
