// Settings with a hook that refuses every call. Lint and the real agents must agree on whether it works.
import type { AgentId } from '../../src/model/agent-id.ts';
import { CLAUDE, CODEX, GEMINI } from './hooks.ts';

interface HookCase {
  agent: AgentId;
  name: string;
  files: Record<string, string | Buffer>;
  /** Why the call goes ahead. Absent when the hook stops it. */
  cause?: string;
}

const REFUSE = { type: 'command', command: 'echo no >&2; exit 2' };
const GROUP = { hooks: [REFUSE] };
const UNTYPED = { hooks: [{ command: 'true' }] };
const SLOW = { hooks: [{ type: 'command', command: 'true', timeout: '5' }] };
const OFF = '{"disableAllHooks": true}';

const json =
  (file: string) =>
  (hooks: object, rest = {}) => ({ [file]: JSON.stringify({ ...rest, hooks }) });
const [claude, codex, gemini] = [CLAUDE, CODEX, GEMINI].map(json);
const copilot = (rest = {}, handler = {}) =>
  json('.github/hooks/own.json')({ preToolUse: [{ ...REFUSE, ...handler }] }, { version: 1, ...rest });
const utf16 = (files: Record<string, string>) => Buffer.from(`\uFEFF${files[CLAUDE]}`, 'utf16le');

const HOOKS = "{ 'tool.execute.before': async () => { throw new Error('no'); } }";
const plugin = (name: string, opening: string, more = {}) => ({
  [`.opencode/plugins/${name}`]: `${opening}\nexport default { id: 'own', server: async () => (${HOOKS}), setup() {} };\n`,
  ...more,
});
const LIBRARY = {
  '.opencode/lib/rules.ts': 'export const rules: string[] = [];\nexport type Rule = string;\n',
};

const CASES: Record<string, [name: string, files: HookCase['files'], cause?: string][]> = {
  'claude-code': [
    [
      'a mistyped setting',
      claude({ PreToolUse: [GROUP] }, { includeCoAuthoredBy: 'false' }),
      'invalid-setting',
    ],
    ['a neighbour without a type', claude({ PreToolUse: [UNTYPED, GROUP] }), 'wrong-shape'],
    ['a neighbour whose timeout is text', claude({ PreToolUse: [SLOW, GROUP] }), 'wrong-shape'],
    ['a neighbour without a group', claude({ PreToolUse: [REFUSE, GROUP] }), 'wrong-shape'],
    [
      'a neighbour without a command',
      claude({ PreToolUse: [{ hooks: [{ type: 'command' }] }, GROUP] }),
      'wrong-shape',
    ],
    ["another event's entry without a type", claude({ PreToolUse: [GROUP], PostToolUse: [UNTYPED] })],
    ['little-endian UTF-16', { [CLAUDE]: utf16(claude({ PreToolUse: [GROUP] })) }],
    ['big-endian UTF-16', { [CLAUDE]: utf16(claude({ PreToolUse: [GROUP] })).swap16() }, 'encoding'],
  ],
  codex: [
    [
      "another event's entry without a type",
      codex({ PreToolUse: [GROUP], PostToolUse: [UNTYPED] }),
      'wrong-shape',
    ],
    ["another event's timeout as text", codex({ PreToolUse: [GROUP], SessionStart: [SLOW] }), 'wrong-shape'],
    ["another event's entry without a group", codex({ PreToolUse: [GROUP], PostToolUse: [REFUSE] })],
    ['a look-ahead', codex({ PreToolUse: [{ matcher: '^(?!Read)', ...GROUP }] }), 'matcher'],
    [
      'the older switch',
      { ...codex({ PreToolUse: [GROUP] }), '.codex/config.toml': '[features]\ncodex_hooks = false\n' },
      'switched-off',
    ],
  ],
  'gemini-cli': [
    ['no type', gemini({ BeforeTool: [{ hooks: [{ command: REFUSE.command }] }] }), 'wrong-shape'],
  ],
  copilot: [
    ['no version and no type', copilot({ version: undefined }, { type: undefined })],
    ['a later version', copilot({ version: 2 }), 'invalid-setting'],
    ['a timeout as text', copilot({}, { timeoutSec: '5' }), 'wrong-shape'],
    ['the switch in its own file', copilot({ disableAllHooks: true }), 'switched-off'],
    ['the switch in another hooks file', { ...copilot(), '.github/hooks/other.json': OFF }],
    ['the switch in its settings', { ...copilot(), '.github/copilot/settings.json': OFF }, 'switched-off'],
    ["the switch in Claude Code's settings", { ...copilot(), [CLAUDE]: OFF }, 'switched-off'],
  ],
  opencode: [
    ['a missing bracket', plugin('own.ts', 'function check(path: string) {'), 'plugin-skipped'],
    ['types in a .js file', plugin('own.js', 'const limit: number = 1;'), 'plugin-skipped'],
    ['await in a plain function', plugin('own.ts', 'function check() { await fetch; }'), 'plugin-skipped'],
    ['a name declared twice', plugin('own.js', 'let seen; let seen;'), 'plugin-skipped'],
    [
      'a syntax error in an import',
      plugin('own.ts', "import '../lib/rules.js';", { '.opencode/lib/rules.ts': 'export const rules = [;' }),
      'plugin-skipped',
    ],
    [
      'a missing export',
      plugin('own.ts', "import { load } from '../lib/rules';\nload();", LIBRARY),
      'plugin-skipped',
    ],
    [
      'TypeScript of every kind',
      plugin(
        'own.ts',
        `import type { Plugin } from '@opencode-ai/plugin';
import { Gone } from './gone';
import { rules, Rule } from '../lib/rules.js';
enum Tier { Never }
abstract class Base<const T> { constructor(private readonly value?: T) {} }
const first = <Rule | Gone>rules.at(0)!;
export const NAME = { first } satisfies object;
await Promise.resolve();`,
        LIBRARY,
      ),
    ],
  ],
};

export const HOOK_CASES = Object.entries(CASES).flatMap(([agent, cases]) =>
  cases.map(([name, files, cause]) => ({ agent, name, files, cause }) as HookCase),
);
