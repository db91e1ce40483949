import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { check } from 'prettier';
import { registerGuard, unregisterGuard } from '../../../src/agents/hooks/registration.ts';
import { AGENT_IDS } from '../../../src/model/agent-id.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { WORKSPACE } from '../../support/files.ts';
import { CLAUDE, GEMINI, settingsWith } from '../../support/hooks.ts';
import { projectOf } from '../../support/project.ts';

const RULES = { 'AGENTS.md': '- Never edit `gen/`.\n- Never run `terraform apply`.\n', 'gen/a.ts': '' };

function register(files, config = {}) {
  const project = projectOf({
    ...files,
    '.agents-init/config.json': JSON.stringify({ agents: ['claude-code'], ...config }),
  });
  const { changes, notes } = registerGuard(project.snapshot, project.config, project.compiled);
  const after = project.snapshot.with(changes);
  const again = registerGuard(after, project.config, project.compiled).changes;
  return { changes, notes: notes.join('\n'), after, again, paths: changes.map(({ path }) => path).sort() };
}

const textAfterRemoval = (after: Snapshot, file: string) => after.with(unregisterGuard(after)).text(file);
const commandIn = (after: Snapshot, file: string) =>
  parse(after.text(file)).hooks.PreToolUse.at(-1).hooks[0].command;

test('every agent gets a file that Prettier accepts, and removal leaves nothing', async () => {
  const { changes, after, again } = register(RULES, { agents: AGENT_IDS });
  expect(changes).toHaveLength(AGENT_IDS.length + 1);
  for (const { path, text } of changes)
    expect([path, await check(text, { filepath: path })]).toEqual([path, true]);
  expect(again).toEqual([]);
  expect(unregisterGuard(after)).toEqual(changes.map(({ path }) => ({ path, remove: true })));
});

const OWN = settingsWith('./own.sh', 'Bash', 'PreToolUse', { permissions: { deny: ['Read(.env)'] } });

test.each([
  ['their own hook and deny list', CLAUDE, OWN],
  ['CRLF', CLAUDE, OWN.replaceAll('\n', '\r\n')],
  ['tabs', CLAUDE, JSON.stringify(JSON.parse(OWN), null, '\t')],
  ['four spaces', CLAUDE, `${JSON.stringify(JSON.parse(OWN), null, 4)}\n`],
  ['one line', CLAUDE, JSON.stringify(JSON.parse(OWN))],
  [
    'the same deny rule as ours',
    CLAUDE,
    '{\n  "permissions": {\n    "deny": [\n      "Bash(terraform apply)"\n    ]\n  }\n}\n',
  ],
  ['an empty deny list', CLAUDE, '{\n  "permissions": {\n    "deny": []\n  }\n}\n'],
  ['empty permissions', CLAUDE, '{\n  "permissions": {}\n}\n'],
  ['another event only', CLAUDE, settingsWith('./format.sh', 'Edit', 'PostToolUse')],
  ['comments', GEMINI, '// ours\n{\n  /* look */ "theme": "dark" // for now\n}\n'],
  ['only a comment', GEMINI, '{\n  // nothing yet\n}\n'],
  ['a trailing comma', GEMINI, '{\n  "theme": "dark",\n}\n'],
])('settings with %s come back byte for byte', (_, file, text) => {
  const { after, again } = register({ ...RULES, [file]: text }, { agents: ['claude-code', 'gemini-cli'] });
  const errors = [];
  parse(after.text(file), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  expect(after.text(file)).toContain('guard.cjs');
  expect(after.text(file).replaceAll('\r\n', '').includes('\n')).toBe(
    !text.includes('\r') && text.includes('\n'),
  );
  expect(again).toEqual([]);
  expect(textAfterRemoval(after, file)).toBe(text);
});

test('any settings keep their data and come back byte for byte', () => {
  const settings = fc.dictionary(fc.stringMatching(/^x\w*$/), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 });
  const property = fc.property(settings, fc.constantFrom(0, 2, 4, '\t'), (value, indent) => {
    const text = JSON.stringify(value, null, indent);
    const { after } = register({ ...RULES, [CLAUDE]: text });
    expect(JSON.parse(after.text(CLAUDE))).toMatchObject(JSON.parse(text));
    expect(textAfterRemoval(after, CLAUDE)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['a short deny list', { deny: ['Read(.env)'] }],
  [
    'a deny list that nearly fills its line',
    { deny: ['Read(./config/credentials.yml)', 'Read(./config/master.key)'] },
  ],
  ['an empty deny list', { deny: [], ask: [] }],
  ['an allow list only', { allow: ['Bash(ls)'] }],
])('settings with %s still pass Prettier', async (_, permissions) => {
  const rules = `${RULES['AGENTS.md']}- Never run \`npm run db:reset\`.\n`;
  const { after } = register({
    ...RULES,
    'AGENTS.md': rules,
    [CLAUDE]: settingsWith('./own.sh', 'Bash', 'PreToolUse', { permissions }),
  });
  expect(await check(after.text(CLAUDE), { parser: 'json' })).toBe(true);
});

test.each(['', '\n', '{}'])('the empty settings %j are filled', (text) => {
  expect(commandIn(register({ [CLAUDE]: text }).after, CLAUDE)).toBe(
    'node "${CLAUDE_PROJECT_DIR}/.agents-init/guard.cjs" --agent claude-code',
  );
});

test.each([
  ['{"hooks": ', /not a valid JSON object \(line 1/],
  ['[]', /not a valid JSON object/],
  ['{"hooks": []}', /`hooks` is not an object/],
  ['{"hooks": {"PreToolUse": {}}}', /`hooks.PreToolUse` is not an array/],
])('%s is refused and not overwritten', (text, cause) => {
  expect(() => register({ [CLAUDE]: text })).toThrow(cause);
});

test('an outdated entry is replaced where it stands, since Codex approves hooks by position', () => {
  const groups = ['node .agents-init/guard.cjs', './own.sh'].map((command) => ({
    hooks: [{ type: 'command', command }],
  }));
  const { after } = register(
    { '.codex/hooks.json': JSON.stringify({ hooks: { PreToolUse: groups } }, null, 2) },
    { agents: ['codex'] },
  );
  const commands = parse(after.text('.codex/hooks.json')).hooks.PreToolUse.map(
    ({ hooks }) => hooks[0].command,
  );
  expect(commands).toEqual([expect.stringContaining('--agent codex'), './own.sh']);
});

test("a team's handler in the guard's group survives removal", () => {
  const hooks = [{ command: 'node .agents-init/guard.cjs' }, { command: './own.sh' }];
  const snapshot = Snapshot.of({ [CLAUDE]: JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }) });
  expect(JSON.parse(textAfterRemoval(snapshot, CLAUDE)).hooks.PreToolUse).toEqual([{ hooks: [hooks[1]] }]);
});

test('an agent that is no longer configured loses its entry', () => {
  const { changes } = register({}, { agents: ['claude-code', 'codex'] });
  const files = Object.fromEntries(changes.map(({ path, text }) => [path, text]));
  expect(register(files).changes).toEqual([{ path: '.codex/hooks.json', remove: true }]);
});

test('without failClosed, no entry blocks when Node is missing', () => {
  const { after } = register({}, { agents: AGENT_IDS, hooks: { failClosed: false } });
  const texts = after.files
    .filter((file) => !file.startsWith('.agents-init'))
    .map((file) => after.text(file));
  expect(texts.filter((text) => /onFailure|failClosed|did not run/.test(text))).toEqual([]);
  for (const file of [CLAUDE, GEMINI, '.github/hooks/agents-init.json'])
    expect(after.text(file)).toContain('; exit 0');
});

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

describe('packages', () => {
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
  ])('%s', (_, files, packages, expected) => {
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
});

test.each([
  ['git ignores `.claude/settings.json`', { '.gitignore': '.claude/\n' }],
  [
    'is generated (says `.gitattributes`)',
    { '.gitattributes': '/.claude/settings.json linguist-generated\n' },
  ],
  [
    'is generated (by `tools/shims.mjs` on every install)',
    {
      'package.json': '{"scripts":{"postinstall":"npm run shims","shims":"node tools/shims.mjs"}}',
      'tools/shims.mjs': "writeFileSync(join('.claude', 'settings.json'), text);",
    },
  ],
  ['has a comment', { [CLAUDE]: '{\n  // mine\n  "model": "x"\n}\n' }],
  ['switches every hook off', { [CLAUDE]: '{"disableAllHooks": true}' }],
  ['is a link that leaves the repository', { '.claude': { linkTo: '../dotfiles' } }],
])('the notes say: %s', (note, files) => {
  expect(register(files).notes).toContain(note);
});
