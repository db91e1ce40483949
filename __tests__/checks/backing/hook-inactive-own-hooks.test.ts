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
const BLOCKS = 'if grep -q .env; then\n  echo "Blocked: secrets" >&2\n  exit 1\nfi\n';
const both = (body: string) =>
  `export default { id: 'own', setup() {}, server: async () => ({ 'tool.execute.before': async () => { ${body} } }) };`;
const plugin = "export const Own = async () => ({ 'tool.execute.before': async () => {} });\n";

test.each(HOOK_CASES)('$agent with $name, as the real agent behaves', async ({ files, cause }) => {
  expect(await causesOf(files)).toEqual(cause ? [`error ${cause}`] : []);
});

test.each([
  ['error invalid-json', { [CLAUDE]: `// ours\n${settingsWith(RUN)}` }],
  ['error invalid-json', { '.github/hooks/own.json': '{"hooks": {"preToolUse": [}}' }],
  [
    'error invalid-setting',
    { [CLAUDE]: settingsWith(RUN, 'Bash', 'PreToolUse', { permissions: { deny: 'x' } }) },
  ],
  ['error invalid-setting', { [CODEX]: settingsWith('true', 'Bash', 'PreToolUse', { $schema: 'x' }) }],
  ['error encoding', { [CODEX]: `\uFEFF${settingsWith('true')}` }],
  [
    'error switched-off',
    { [CLAUDE]: settingsWith(RUN), '.claude/settings.local.json': '{"disableAllHooks":true}' },
  ],
  [
    'error switched-off',
    { [CODEX]: settingsWith('true'), '.codex/config.toml': '[features]\nhooks = false\n' },
  ],
  ['error switched-off', gemini('true', undefined, { hooksConfig: { enabled: false } })],
  ['error wrong-event', { [GEMINI]: settingsWith('true') }],
  ['error wrong-event', { [CLAUDE]: '{"PreToolUse": []}' }],
  [
    'error wrong-event',
    { '.cursor/hooks.json': flat({ preToolUse: [{ command: 'true' }], PostToolUse: [] }) },
  ],
  ['error wrong-shape', { [CLAUDE]: '{"hooks": {"PreToolUse": [{"command": "true"}]}}' }],
  ['error matcher', { [CLAUDE]: settingsWith(RUN, 'bash') }],
  ['error matcher', { [CLAUDE]: settingsWith(RUN, 'Bash(git push*)') }],
  ['error matcher', { [CLAUDE]: settingsWith(RUN, '(Edit') }],
  ['error matcher', { [CLAUDE]: settingsWith(RUN, 'mcp__files') }],
  ['error matcher', { [CODEX]: settingsWith('true', 'Edit, Write') }],
  [
    'error matcher',
    {
      '.codex/config.toml':
        '[[hooks.PreToolUse]]\nmatcher = "shell"\nhooks = [{ type = "command", command = "true" }]\n',
    },
  ],
  ['error matcher', gemini('true', 'Bash|Write|Edit')],
  ['error matcher', { '.github/hooks/own.json': flat({ preToolUse: [{ bash: 'true', matcher: '*' }] }) }],
  ['error ignored-args', { [CODEX]: settingsWith({ command: 'sh', args: ['hook.sh'] }) }],
  ['error unset-variable', { [CODEX]: settingsWith(RUN) }],
  ['error timeout', gemini({ command: 'sh hook.sh', timeout: 10 })],
  ['error missing-script', { [CLAUDE]: settingsWith('python3 "$CLAUDE_PROJECT_DIR"/.claude/hooks/gone.py') }],
  [
    'error crashes',
    {
      [CLAUDE]: settingsWith('node "$CLAUDE_PROJECT_DIR/hook.js"'),
      'hook.js': "const fs = require('fs');\n",
      'package.json': '{"type":"module"}',
    },
  ],
  ['error plugin-skipped', { '.opencode/plugins/own.mjs': plugin }],
  ['error plugin-skipped', { '.opencode/plugins/own.js': `export const NAME = 'own';\n${plugin}` }],
  ['error plugin-skipped', { '.opencode/plugins/own.js': `import { rules } from './gone.js';\n${plugin}` }],
  ['error matcher', { [`apps/web/${CODEX}`]: settingsWith('true', 'shell') }],
  ['warning plugin-skipped', { '.opencode/plugins/notify.ts': 'export const Notify = async () => ({;' }],
  [
    'warning wrong-event',
    { '.opencode/plugins/ask.js': "export const Ask = () => ({ 'permission.ask': ask });" },
  ],
  ['warning wrong-event', { '.cursor/hooks.json': flat({ beforeFileEdit: [{ command: 'true' }] }) }],
  ['warning exits-1', claude(BLOCKS)],
  ['warning wrong-reply', claude(reply('deny', ''))],
  ['warning wrong-reply', codex(reply('ask'))],
  ['warning wrong-reply', { ...gemini('sh hook.sh'), 'hook.sh': reply('deny') }],
  ['warning wrong-reply', withFlat('.github/hooks/own.json', reply('deny'))],
  ['warning wrong-reply', withFlat('.cursor/hooks.json', `echo '{"permission":"ask"}'`)],
  ['warning wrong-reply', { '.opencode/plugins/own.js': both("return { decision: 'deny' };") }],
  ['warning wrong-input', codex('jq -r .tool_input.file_path | grep -q gen/ && exit 2')],
  ['warning wrong-input', withFlat('.github/hooks/own.json', 'jq -r .tool_input.file_path')],
  ['warning unset-variable', { [CLAUDE]: settingsWith({ command: RUN, shell: 'powershell' }) }],
  ['warning ineffective-deny', { '.gemini/policies/own.toml': '[[rule]]\ndecision = "deny"\n' }],
  ['warning old-plugin', { '.opencode/plugins/own.js': plugin }],
  ['warning relative-script', { [CLAUDE]: settingsWith('./hook.sh') }],
  ['warning space-in-path', { [CLAUDE]: settingsWith('${CLAUDE_PROJECT_DIR}/hook.sh') }],
  ['warning space-in-path', gemini('sh "$GEMINI_PROJECT_DIR/hook.sh"')],
  ['warning wrong-input', { [CLAUDE]: settingsWith('echo "$CLAUDE_TOOL_INPUT" | grep -q secret && exit 2') }],
  ['warning wrong-file', { '.claude/hooks.json': settingsWith(RUN) }],
  ['warning ineffective-deny', { [CLAUDE]: '{"permissions": {"deny": ["Write(/gen/**)"]}}' }],
  [
    'warning ignored-args',
    {
      [CLAUDE]: settingsWith({ command: 'sh', args: ['${CLAUDE_PROJECT_DIR}/hook.sh'] }),
      '.agents-init/config.json': '{"agents":["copilot"]}',
    },
  ],
])('case %#: %s', async (expected, files) => {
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
    { ...claude(BLOCKS), [CLAUDE]: settingsWith({ command: RUN, onFailure: 'block' }) },
  ],
  ['exit 1 that the command turns into 2', { ...claude(BLOCKS), [CLAUDE]: settingsWith(`${RUN} || exit 2`) }],
  [
    'a refusal in a file that the script loads',
    { ...claude(`. ./lib.sh\n${BLOCKS}`), 'lib.sh': 'stop() { exit 2; }' },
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
  ['a plugin that throws', { '.opencode/plugins/own.js': both('if (x) return { deny: true }; throw x;') }],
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
  const files = { '.opencode/plugins/own.ts': `${plugin}const a: string = ;\n` };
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
