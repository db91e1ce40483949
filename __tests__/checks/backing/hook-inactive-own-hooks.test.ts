import { hookInactive } from '../../../src/checks/backing/hook-inactive.ts';
import { problemsOf } from '../../support/checks.ts';
import { HOOK_CASES } from '../../support/hook-cases.ts';
import { CLAUDE, CODEX, GEMINI, settingsWith } from '../../support/hooks.ts';
import { causesOf } from './hook-causes.ts';

const RUN = 'sh "$CLAUDE_PROJECT_DIR/hook.sh"';

const script = { 'hook.sh': 'exit 0\n' };
const gemini = (handler, matcher?: string, rest = {}) => ({
  [GEMINI]: settingsWith(handler, matcher, 'BeforeTool', rest),
});
const flat = (hooks) => JSON.stringify({ version: 1, hooks });
const codex = (text: string) => ({
  [CODEX]: settingsWith('sh "$(git rev-parse --show-toplevel)/hook.sh"'),
  'hook.sh': text,
});
const claude = (text: string) => ({ [CLAUDE]: settingsWith(RUN), 'hook.sh': text });
const reply = (decision: string, more = '"hookEventName":"PreToolUse",') =>
  `echo '{"hookSpecificOutput":{${more}"permissionDecision":"${decision}"}}'\n`;
const withFlat = (file: string, text: string) => ({
  [file]: flat({ preToolUse: [{ command: 'sh hook.sh' }] }),
  'hook.sh': text,
});
const REFUSES_BY_EXIT_1 = 'if grep -q .env; then\n  echo "Blocked: secrets" >&2\n  exit 1\nfi\n';
const pluginForBothVersions = (body: string) =>
  `export default { id: 'own', setup() {}, server: async () => ({ 'tool.execute.before': async () => { ${body} } }) };`;
const OLD_PLUGIN = "export const Own = async () => ({ 'tool.execute.before': async () => {} });\n";

test.each(HOOK_CASES)('$agent with $name, as the real agent behaves', async ({ files, cause }) => {
  expect(await causesOf(files)).toEqual(cause ? [`error ${cause}`] : []);
});

test.each([
  ['a comment in Claude Code', 'error invalid-json', { [CLAUDE]: `// ours\n${settingsWith(RUN)}` }],
  [
    'broken JSON in Copilot',
    'error invalid-json',
    { '.github/hooks/own.json': '{"hooks": {"preToolUse": [}}' },
  ],
  [
    'a deny list that is text',
    'error invalid-setting',
    { [CLAUDE]: settingsWith(RUN, 'Bash', 'PreToolUse', { permissions: { deny: 'x' } }) },
  ],
  [
    'a $schema in Codex',
    'error invalid-setting',
    { [CODEX]: settingsWith('true', 'Bash', 'PreToolUse', { $schema: 'x' }) },
  ],
  ['a byte-order mark in Codex', 'error encoding', { [CODEX]: `\uFEFF${settingsWith('true')}` }],
  [
    'the switch in local settings',
    'error switched-off',
    { [CLAUDE]: settingsWith(RUN), '.claude/settings.local.json': '{"disableAllHooks":true}' },
  ],
  [
    'the switch in Codex',
    'error switched-off',
    { [CODEX]: settingsWith('true'), '.codex/config.toml': '[features]\nhooks = false\n' },
  ],
  [
    'the switch in Gemini CLI',
    'error switched-off',
    gemini('true', undefined, { hooksConfig: { enabled: false } }),
  ],
  ["Claude Code's event in Gemini CLI", 'error wrong-event', { [GEMINI]: settingsWith('true') }],
  ['an event outside `hooks`', 'error wrong-event', { [CLAUDE]: '{"PreToolUse": []}' }],
  [
    "Claude Code's event in Cursor",
    'error wrong-event',
    { '.cursor/hooks.json': flat({ preToolUse: [{ command: 'true' }], PostToolUse: [] }) },
  ],
  [
    'a handler without a group',
    'error wrong-shape',
    { [CLAUDE]: '{"hooks": {"PreToolUse": [{"command": "true"}]}}' },
  ],
  ['a matcher in lower case', 'error matcher', { [CLAUDE]: settingsWith(RUN, 'bash') }],
  ['a permission rule as matcher', 'error matcher', { [CLAUDE]: settingsWith(RUN, 'Bash(git push*)') }],
  ['a broken pattern as matcher', 'error matcher', { [CLAUDE]: settingsWith(RUN, '(Edit') }],
  ['an MCP server without its tools', 'error matcher', { [CLAUDE]: settingsWith(RUN, 'mcp__files') }],
  ['a list with commas in Codex', 'error matcher', { [CODEX]: settingsWith('true', 'Edit, Write') }],
  [
    'an unknown tool in config.toml',
    'error matcher',
    {
      '.codex/config.toml':
        '[[hooks.PreToolUse]]\nmatcher = "shell"\nhooks = [{ type = "command", command = "true" }]\n',
    },
  ],
  ["Claude Code's tools in Gemini CLI", 'error matcher', gemini('true', 'Bash|Write|Edit')],
  [
    'a lone star in Copilot',
    'error matcher',
    { '.github/hooks/own.json': flat({ preToolUse: [{ bash: 'true', matcher: '*' }] }) },
  ],
  ['args in Codex', 'error ignored-args', { [CODEX]: settingsWith({ command: 'sh', args: ['hook.sh'] }) }],
  ["Claude Code's variable in Codex", 'error unset-variable', { [CODEX]: settingsWith(RUN) }],
  ['seconds for milliseconds', 'error timeout', gemini({ command: 'sh hook.sh', timeout: 10 })],
  [
    'a script that is gone',
    'error missing-script',
    { [CLAUDE]: settingsWith('python3 "$CLAUDE_PROJECT_DIR"/.claude/hooks/gone.py') },
  ],
  [
    'require in an ES module',
    'error crashes',
    {
      [CLAUDE]: settingsWith('node "$CLAUDE_PROJECT_DIR/hook.js"'),
      'hook.js': "const fs = require('fs');\n",
      'package.json': '{"type":"module"}',
    },
  ],
  ['a plugin named .mjs', 'error plugin-skipped', { '.opencode/plugins/own.mjs': OLD_PLUGIN }],
  [
    'a plugin that exports a string',
    'error plugin-skipped',
    { '.opencode/plugins/own.js': `export const NAME = 'own';\n${OLD_PLUGIN}` },
  ],
  [
    'a plugin whose import is gone',
    'error plugin-skipped',
    { '.opencode/plugins/own.js': `import { rules } from './gone.js';\n${OLD_PLUGIN}` },
  ],
  ['an unknown tool in a package', 'error matcher', { [`apps/web/${CODEX}`]: settingsWith('true', 'shell') }],
  [
    'a broken plugin that guards nothing',
    'warning plugin-skipped',
    { '.opencode/plugins/notify.ts': 'export const Notify = async () => ({;' },
  ],
  [
    'a plugin on permission.ask',
    'warning wrong-event',
    { '.opencode/plugins/ask.js': "export const Ask = () => ({ 'permission.ask': ask });" },
  ],
  [
    'an unknown event in Cursor',
    'warning wrong-event',
    { '.cursor/hooks.json': flat({ beforeFileEdit: [{ command: 'true' }] }) },
  ],
  ['exit 1 to refuse', 'warning exits-1', claude(REFUSES_BY_EXIT_1)],
  ['a reply without hookEventName', 'warning wrong-reply', claude(reply('deny', ''))],
  ['"ask" in Codex', 'warning wrong-reply', codex(reply('ask'))],
  [
    'a nested reply in Gemini CLI',
    'warning wrong-reply',
    { ...gemini('sh hook.sh'), 'hook.sh': reply('deny') },
  ],
  ['a nested reply in Copilot', 'warning wrong-reply', withFlat('.github/hooks/own.json', reply('deny'))],
  ['"ask" in Cursor', 'warning wrong-reply', withFlat('.cursor/hooks.json', `echo '{"permission":"ask"}'`)],
  [
    'a plugin that returns its refusal',
    'warning wrong-reply',
    { '.opencode/plugins/own.js': pluginForBothVersions("return { decision: 'deny' };") },
  ],
  [
    'file_path in Codex',
    'warning wrong-input',
    codex('jq -r .tool_input.file_path | grep -q gen/ && exit 2'),
  ],
  [
    'tool_input in Copilot',
    'warning wrong-input',
    withFlat('.github/hooks/own.json', 'jq -r .tool_input.file_path'),
  ],
  [
    'a sh variable in PowerShell',
    'warning unset-variable',
    { [CLAUDE]: settingsWith({ command: RUN, shell: 'powershell' }) },
  ],
  [
    'a workspace policy in Gemini CLI',
    'warning ineffective-deny',
    { '.gemini/policies/own.toml': '[[rule]]\ndecision = "deny"\n' },
  ],
  ['a plugin for opencode 1 only', 'warning old-plugin', { '.opencode/plugins/own.js': OLD_PLUGIN }],
  ['a relative script', 'warning relative-script', { [CLAUDE]: settingsWith('./hook.sh') }],
  ['an unquoted path', 'warning space-in-path', { [CLAUDE]: settingsWith('${CLAUDE_PROJECT_DIR}/hook.sh') }],
  ['a quoted path in Gemini CLI', 'warning space-in-path', gemini('sh "$GEMINI_PROJECT_DIR/hook.sh"')],
  [
    'input read from a variable',
    'warning wrong-input',
    { [CLAUDE]: settingsWith('echo "$CLAUDE_TOOL_INPUT" | grep -q secret && exit 2') },
  ],
  ['hooks in .claude/hooks.json', 'warning wrong-file', { '.claude/hooks.json': settingsWith(RUN) }],
  [
    'a deny rule for Write',
    'warning ineffective-deny',
    { [CLAUDE]: '{"permissions": {"deny": ["Write(/gen/**)"]}}' },
  ],
  [
    'args that Copilot reads too',
    'warning ignored-args',
    {
      [CLAUDE]: settingsWith({ command: 'sh', args: ['${CLAUDE_PROJECT_DIR}/hook.sh'] }),
      '.agents-init/config.json': '{"agents":["copilot"]}',
    },
  ],
])('%s gives %s', async (_, expected, files) => {
  expect(await causesOf({ ...script, ...files })).toEqual([expected]);
});

test.each([
  ['a quoted path', { [CLAUDE]: settingsWith(RUN, 'Edit|Write|MultiEdit') }],
  [
    'an entry without a shell',
    { [CLAUDE]: settingsWith({ command: 'sh', args: ['${CLAUDE_PROJECT_DIR}/hook.sh'] }) },
  ],
  ['a change of directory first', { [CLAUDE]: settingsWith('cd "$CLAUDE_PROJECT_DIR" && ./hook.sh') }],
  [
    'a script that is optional',
    { [CLAUDE]: settingsWith('[ -f "$CLAUDE_PROJECT_DIR/mine.sh" ] && "$CLAUDE_PROJECT_DIR/mine.sh"') },
  ],
  [
    'a script that is built',
    { [CLAUDE]: settingsWith('node "$CLAUDE_PROJECT_DIR/build/hook.js"'), '.gitignore': 'build/\n' },
  ],
  ['a script in the home directory', { [CLAUDE]: settingsWith('sh ~/hook.sh; sh "$HOME/hook.sh"') }],
  ['an installed program', { [CLAUDE]: settingsWith('npx some-guard check') }],
  ['a matcher for other tools', { [CLAUDE]: settingsWith(RUN, 'WebFetch|mcp__files__.*') }],
  ['a prompt hook', { [CLAUDE]: settingsWith({ type: 'prompt', prompt: 'Is it safe?' }) }],
  ['a comment in Gemini CLI', { [GEMINI]: `// ours\n${gemini('sh hook.sh')[GEMINI]}` }],
  ['exit 1 for an error of its own', claude('command -v jq || { echo "jq is missing" >&2; exit 1; }\n')],
  [
    'exit 1 where that blocks',
    { ...claude(REFUSES_BY_EXIT_1), [CLAUDE]: settingsWith({ command: RUN, onFailure: 'block' }) },
  ],
  [
    'exit 1 that the command turns into 2',
    { ...claude(REFUSES_BY_EXIT_1), [CLAUDE]: settingsWith(`${RUN} || exit 2`) },
  ],
  [
    'a refusal in a file that the script loads',
    { ...claude(`. ./lib.sh\n${REFUSES_BY_EXIT_1}`), 'lib.sh': 'stop() { exit 2; }' },
  ],
  ['a whole reply', claude(reply('deny'))],
  ['a script that tells Codex apart', codex(`grep -q turn_id && exit 0\n${reply('ask')}`)],
  ['a script for paths and commands', codex('jq -r ".tool_input.file_path // .tool_input.command"')],
  [
    'a reply in two dialects',
    withFlat(
      '.github/hooks/own.json',
      `echo '{"hookSpecificOutput":{"permissionDecision":"deny"},"permissionDecision":"deny"}'`,
    ),
  ],
  [
    'a plugin that throws',
    { '.opencode/plugins/own.js': pluginForBothVersions('if (x) return { deny: true }; throw x;') },
  ],
  ['a helper beside the plugins', { '.opencode/plugins/names.ts': "export const NAMES = ['a'];" }],
  [
    'a CommonJS plugin',
    { '.opencode/plugins/old.js': 'if (!process.env.CI) return;\nmodule.exports = 010;' },
  ],
  [
    'a plugin whose import is built',
    { '.opencode/plugins/own.js': "import '../out/a.js';", '.gitignore': 'out/\n' },
  ],
  ['an empty file', { [CLAUDE]: '', [CODEX]: '' }],
  ['a broken file without hooks', { [CLAUDE]: '{"model": ' }],
  ['a fixture', { [`test/fixtures/app/${CLAUDE}`]: settingsWith('./gone.sh') }],
  ['Write beside Edit', { [CLAUDE]: '{"permissions": {"deny": ["Write(/gen/**)", "Edit(/gen/**)"]}}' }],
])('%s is fine', async (_, files) => {
  expect(await causesOf({ ...script, ...files })).toEqual([]);
});

test('a syntax error is reported where it stands', async () => {
  const files = { '.opencode/plugins/own.ts': `${OLD_PLUGIN}const a: string = ;\n` };
  expect(await problemsOf(hookInactive, files)).toMatchObject([
    {
      file: '.opencode/plugins/own.ts',
      line: 2,
      column: 19,
      message: expect.stringContaining('syntax error'),
    },
  ]);
});

test("git's root is the wrong one inside a submodule", async () => {
  const files = { ...script, [CLAUDE]: settingsWith('sh "$(git rev-parse --show-toplevel)/hook.sh"') };
  expect(await causesOf(files)).toEqual([]);
  expect(await causesOf(files, ['lib'])).toEqual(['warning relative-script']);
});

test('the finding stands on the line of the command', async () => {
  const [problem] = await problemsOf(hookInactive, { [CLAUDE]: settingsWith('./gone.sh', 'Bash') });
  expect(problem).toMatchObject({ file: CLAUDE, line: 9, column: 13, subject: './gone.sh' });
});
