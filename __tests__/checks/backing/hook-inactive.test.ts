// Faults in the guard's own set-up. hook-inactive-own-hooks.test.ts has those of a team's hooks.
import { unbackedRule } from '../../../src/checks/backing/unbacked-rule.ts';
import { AGENT_IDS } from '../../../src/model/agent-id.ts';
import { GUARD_PATH, POLICY_PATH } from '../../../src/model/layout.ts';
import { problemsOf } from '../../support/checks.ts';
import { without, WORKSPACE } from '../../support/files.ts';
import { CLAUDE, CODEX, GEMINI, guarded, MIGRATIONS, OPENCODE_PLUGIN } from '../../support/hooks.ts';
import { causesOf } from './hook-causes.ts';

const rules = {
  ...MIGRATIONS,
  'AGENTS.md': `${MIGRATIONS['AGENTS.md']}- Never run \`terraform apply\`.\n`,
};
const files = guarded({ ...rules, ...WORKSPACE }, { agents: AGENT_IDS });

function edited(file: string, from: string | RegExp, to: string) {
  const text = files[file].replace(from, to);
  if (text === files[file]) throw new Error(`${file} does not hold ${from}`);
  return { ...files, [file]: text };
}

test.each([
  ['as installed', files],
  [
    'checked out with CRLF',
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')])),
  ],
  ['with a reformatted policy', { ...files, [POLICY_PATH]: JSON.stringify(JSON.parse(files[POLICY_PATH])) }],
  ['with a reformatted plugin', edited(OPENCODE_PLUGIN, /"/g, "'")],
  ['with another time limit', edited(CLAUDE, '"timeout": 30', '"timeout": 20')],
])('has no finding %s', async (_, variant) => {
  expect([...(await causesOf(variant)), ...(await problemsOf(unbackedRule, variant))]).toEqual([]);
});

test.each([
  ['emptied settings', 'error not-registered', { ...files, [CLAUDE]: '{}' }],
  ['no Codex hooks file', 'error not-registered', without(files, CODEX)],
  ['no Copilot hooks file', 'error not-registered', without(files, '.github/hooks/agents-init.json')],
  ['an edited guard', 'error guard-edited', edited(GUARD_PATH, 'guard', 'gourd')],
  [
    'a plugin that does not throw',
    'error guard-edited',
    edited(OPENCODE_PLUGIN, 'throw new Error(JSON', 'void (JSON'),
  ],
  ['no guard', 'error guard-missing', without(files, GUARD_PATH)],
  ['no policy', 'error policy-broken', without(files, POLICY_PATH)],
  ['a policy that is not JSON', 'error policy-broken', { ...files, [POLICY_PATH]: '{' }],
  [
    'a policy of a later version',
    'error policy-broken',
    edited(POLICY_PATH, '"version": 1', '"version": 99'),
  ],
  ['a matcher without Bash', 'error matcher', edited(CLAUDE, 'Bash|', '')],
  ['a matcher without Write', 'error matcher', edited(CLAUDE, '|Write', '')],
  ['a matcher without apply_patch', 'error matcher', edited(CODEX, '|apply_patch', '')],
  ['an async entry', 'error background', edited(CLAUDE, '"timeout"', '"async": true, "timeout"')],
  ['another program in the entry', 'error altered-entry', edited(CLAUDE, '"node ', '"echo ')],
  ['discarded output', 'error altered-entry', edited(CODEX, '--agent codex', '--agent codex > /dev/null')],
  ['an event in the wrong letter case', 'error wrong-event', edited(CODEX, 'PreToolUse', 'preToolUse')],
  ['an event after the call', 'error not-registered', edited(CODEX, 'PreToolUse', 'PostToolUse')],
  ['disableAllHooks', 'error switched-off', edited(CLAUDE, '{', '{"disableAllHooks": true,')],
  [
    "the guard in Gemini CLI's disabled list",
    'error switched-off',
    edited(GEMINI, '{', '{"hooksConfig": {"disabled": ["node .agents-init/guard.cjs --agent gemini-cli"]},'),
  ],
  [
    'a neighbour without a type',
    'error wrong-shape',
    edited(CLAUDE, '[', '[{"hooks": [{"command": "true"}]},'),
  ],
  ['settings that are not JSON', 'error invalid-json', edited(GEMINI, '"hooks"', 'hooks')],
  [
    "a package's entry with the wrong path",
    'error missing-script',
    edited(`apps/web/${CLAUDE}`, '../../', ''),
  ],
  ['a package without an entry', 'warning package-not-registered', without(files, `apps/web/${CLAUDE}`)],
])('with %s, the only finding is %s', async (_, expected, variant) => {
  expect(await causesOf(variant)).toEqual([expected]);
  expect(await problemsOf(unbackedRule, variant)).toEqual([]);
});

test.each([GUARD_PATH, POLICY_PATH])('%s saved as UTF-16 cannot be run', async (file) => {
  const wide = Buffer.from(`\uFEFF${files[file]}`, 'utf16le');
  expect(await causesOf({ ...files, [file]: wide })).toEqual(['error encoding']);
});
