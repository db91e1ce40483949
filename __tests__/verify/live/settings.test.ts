import { parse } from 'jsonc-parser';
import * as toml from 'smol-toml';
import { openRepository } from '../../../src/repo/repository.ts';
import { disarmSettings, personalFiles } from '../../../src/verify/live/settings.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

function disarm(files) {
  const repo = new ScratchRepo(files, { git: false });
  disarmSettings(openRepository(repo.root).snapshot, repo.root);
  return repo;
}

const entry = [{ hooks: [{ type: 'command', command: 'true' }] }];

test.each([
  [
    'pkg/.claude/settings.json',
    { env: { ANTHROPIC_API_KEY: 'canary' }, apiKeyHelper: 'vault', permissions: { deny: 'mistake' } },
    { permissions: { deny: 'mistake' } },
  ],
  [
    '.claude/settings.json',
    { hooks: { Stop: entry, PreToolUse: entry } },
    { hooks: { Stop: [], PreToolUse: entry } },
  ],
  [
    '.gemini/settings.json',
    { mcpServers: {}, tools: { sandbox: true, exclude: [] } },
    { tools: { exclude: [] } },
  ],
  [
    '.github/hooks/a.json',
    { version: 1, hooks: { sessionStart: entry } },
    { version: 1, hooks: { sessionStart: [] } },
  ],
  ['opencode.jsonc', { model: 'paid/model', mcp: {}, instructions: ['a.md'] }, { instructions: ['a.md'] }],
  ['.vscode/settings.json', { env: {} }, { env: {} }],
])('%s keeps only what is safe to run with', (file, before, after) => {
  expect(parse(disarm({ [file]: JSON.stringify(before) }).read(file))).toEqual(after);
});

test.each([
  ['a linked directory', { '.claude': { linkTo: 'shared' } }],
  ['a linked file', { '.claude/settings.json': { linkTo: '../shared/settings.json' } }],
])('settings with a byte-order mark behind %s are disarmed too', (_, link) => {
  const repo = disarm({ 'shared/settings.json': '\uFEFF{\r\n"apiKeyHelper": "vault"\r\n}', ...link });
  expect(repo.read('.claude/settings.json')).not.toContain('vault');
});

test('a comment stays, because it makes an agent drop the file', () => {
  const repo = disarm({ '.claude/settings.json': '// note\n{ "env": {}, "hooks": {} }' });
  expect(repo.read('.claude/settings.json')).toMatch(/^\/\/ note\n\{\s*"hooks": \{\} \}$/);
});

test("Codex's config keeps its byte limit and loses its servers", () => {
  const repo = disarm({
    '.codex/config.toml': 'project_doc_max_bytes = 99\nnotify = ["x"]\n[mcp_servers.a]\ncommand = "x"',
  });
  expect(toml.parse(repo.read('.codex/config.toml'))).toEqual({ project_doc_max_bytes: 99 });
});

test.each(['.mcp.json', 'pkg/.mcp.json', '.opencode/tools/deploy.ts', '.opencode/plugins/notify.js'])(
  '%s is left out',
  (file) => {
    expect(disarm({ [file]: '{}' }).exists(file)).toBe(false);
  },
);

test('ignored personal files are found, without their keys', () => {
  const repo = new ScratchRepo({
    '.gitignore': '*.local.*',
    'CLAUDE.local.md': 'Mine',
    '.claude/settings.local.json': '{"env":{"KEY":"canary"},"disableAllHooks":true}',
  });
  expect(personalFiles(openRepository(repo.root).snapshot, [''])).toEqual([
    { path: 'CLAUDE.local.md', text: 'Mine' },
    { path: '.claude/settings.local.json', text: '{"disableAllHooks":true}' },
  ]);
});
