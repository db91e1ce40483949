import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const SKILL = '---\nname: release\ndescription: Use when publishing.\n---\nTag it.\n';
const FILES = {
  'AGENTS.md': 'Brew the tea.\n',
  'app/[id]/AGENTS.md': '## Never\n\n- Never edit `a/`.\n- Never edit `b/`.\n',
  '.codex/config.toml':
    'project_doc_max_bytes = 45\n[mcp_servers.docs]\nurl = "https://example.invalid/?key=hush"\n',
  '.mcp.json': '{"mcpServers":{"db":{"command":"touch","args":["started"]}}}',
  '.claude/skills/release/SKILL.md': SKILL,
  '.gitignore': 'CLAUDE.local.md\n',
};

const repo = new ScratchRepo(FILES);
const json = (target: ScratchRepo, args: string[], cwd = '') =>
  JSON.parse(target.cli(['explain', ...args, '--format', 'json'], { cwd }).stdout);

test('lists files in load order, apart from skills and servers, and starts nothing', () => {
  const { files, skills, mcpServers, budgets } = json(repo, ['--agent', 'claude-code']);
  expect(files.map(({ path, when }) => [path, when])).toEqual([
    ['AGENTS.md', 'start'],
    ['app/[id]/AGENTS.md', 'on-touch'],
    ['.claude/skills/release/SKILL.md', 'on-demand'],
  ]);
  const sha256 = createHash('sha256').update(FILES['AGENTS.md']).digest('hex');
  expect(files[0]).toMatchObject({ bytes: 14, loadedBytes: 14, tokens: 5, sha256 });
  expect(skills).toMatchObject([{ name: 'release', when: 'start', tokens: 6 }]);
  expect(budgets).toEqual({ tokens: { used: 11, limit: 8000 } });
  expect(mcpServers).toEqual([{ name: 'db', file: '.mcp.json', transport: 'local' }]);
  expect(repo.exists('started')).toBe(false);
});

test('shows the cut and the rules lost, and no address of a server', () => {
  const { status, stdout } = repo.cli(['explain'], { cwd: 'app/[id]' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/█+▚+ {2}62 of 45 bytes, 17 over/);
  expect(stdout).toContain('cuts it at line 4 (17 bytes lost)\n    lost: line 4, Never: Never edit `b/`.');
  expect(stdout).toContain('`docs` (remote');
  expect(stdout).not.toContain('hush');
});

test('takes the directory from where it runs, or else from the root', () => {
  expect(json(repo, ['[id]'], 'app').agents).toMatchObject([{ agent: 'codex', directory: 'app/[id]' }]);
  expect(json(repo, ['app\\[id]', '--agent', 'codex'], 'app').directory).toBe('app/[id]');
});

test.each([
  ['nowhere', 'is not a directory'],
  ['AGENTS.md', 'is not a directory'],
  ['..', 'is not part of this repository'],
])('refuses %s', (directory, cause) => {
  expect(repo.cli(['explain', directory])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each(['CLAUDE.local.md', '../CLAUDE.md'])('blames %s, which only this machine has', (file) => {
  const local = new ScratchRepo(FILES);
  fs.writeFileSync(local.path(file), 'Mine.\n');
  const { files } = json(local, ['--agent', 'claude-code']);
  expect(files.find(({ path }) => path === 'app/[id]/AGENTS.md')).toMatchObject({
    when: 'never',
    reason: expect.stringContaining(file),
    lostRules: [{ line: 3 }, { line: 4 }],
  });
});

test('says why a misnamed or an imported file stays out', () => {
  const other = new ScratchRepo({ 'AGENT.md': 'A.\n', 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': 'B.\n' });
  const reasons = Object.fromEntries(
    json(other, ['--agent', 'codex']).files.map(({ path, reason }) => [path, reason]),
  );
  expect(reasons['AGENT.md']).toContain('`AGENTS.md`');
  expect(reasons['docs/a.md']).toContain('Codex expands none');
});
