import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { check } from 'prettier';
import { unregisterGuard } from '../../../src/agents/hooks/registration.ts';
import { AGENT_IDS } from '../../../src/model/agent-id.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { CLAUDE, GEMINI, settingsWith } from '../../support/hooks.ts';
import { commandIn, register, RULES } from './register.ts';

const textAfterRemoval = (after: Snapshot, file: string) => after.with(unregisterGuard(after)).text(file);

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
