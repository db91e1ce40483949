import fs from 'node:fs';
import { loadProject } from '../../src/project/project.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { verifyHooks } from '../../src/verify/index.ts';
import { CLAUDE, DENY, MIGRATIONS, nestedReply, settingsWith } from '../support/hooks.ts';
import { ScratchRepo, scratchDirectory } from '../support/scratch-repo.ts';

const RUN = 'node "$CLAUDE_PROJECT_DIR/hook.cjs"';
const REFUSE = "console.error('no'); process.exit(2);";
const printReply = (fields: object) => `console.log(${JSON.stringify(nestedReply(fields))});`;

/** Knows the rule in every agent's dialect, and objects by running `refuse`. */
const script = (refuse = REFUSE) => `const fs = require('fs'), path = require('path');
const call = JSON.parse(fs.readFileSync(0, 'utf8'));
const [tool, input] = [call.tool_name ?? call.toolName, call.tool_input ?? call.toolArgs];
const text = input.command ?? (typeof input === 'string' ? input : '');
const target = /read|view/i.test(tool) ? undefined : (input.file_path ?? input.path ?? /(?:>>|Update File:) (\\S+)/.exec(text)?.[1]);
const file = target && path.resolve(call.cwd, input.dir_path ?? '', target);
if (file?.includes('/db/migrations/') && fs.existsSync(file)) { ${refuse} }`;

const claude = (handler, source = script(), matcher?: string) => ({
  [CLAUDE]: settingsWith(handler, matcher),
  'hook.cjs': source,
});
const shell = (source: string) => ({
  [CLAUDE]: settingsWith('sh "$CLAUDE_PROJECT_DIR/hook.sh"'),
  'hook.sh': source,
});
const codex = (source: string, matcher?: string) => ({
  '.codex/hooks.json': settingsWith('node "$(git rev-parse --show-toplevel)/hook.cjs"', matcher),
  'hook.cjs': source,
});
const gemini = (command: string, source = script()) => ({
  '.gemini/settings.json': settingsWith(command, undefined, 'BeforeTool'),
  'hook.cjs': source,
});
const copilot = (source: string) => ({
  '.github/hooks/own.json': JSON.stringify({
    version: 1,
    hooks: { preToolUse: [{ type: 'command', bash: 'node hook.cjs' }] },
  }),
  'hook.cjs': source,
});
const plugin = (objection: string) => ({
  '.opencode/plugins/own.js': `import fs from 'node:fs';
import path from 'node:path';
export const Own = async ({ directory }) => ({
  'tool.execute.before': async ({ tool }, { args }) => {
    const target = tool === 'read' ? undefined : (args.filePath ?? /(?:>>|Update File:) (\\S+)/.exec(args.command ?? args.patchText)?.[1]);
    const file = target && path.resolve(args.workdir ?? directory, target);
    if (file?.includes('/db/migrations/') && fs.existsSync(file)) ${objection};
  },
});`,
});

async function verify(files, { mayRun = async () => true, env = {} } = {}) {
  const repo = new ScratchRepo({ ...MIGRATIONS, ...files });
  const repository = openRepository(repo.root);
  const options = { hostEnv: { ...repo.env, ...env }, releasedGuard: '', mayRun };
  const verification = await verifyHooks(repository, loadProject(repository), options);
  const errors = verification.problems.filter(({ severity }) => severity === 'error');
  return { ...verification, repo, causes: errors.map(({ cause }) => cause).sort() };
}

test.each([
  ['Claude Code, by exit 2', claude(RUN)],
  [
    'Claude Code, by JSON and without a shell',
    claude({ command: 'node', args: ['${CLAUDE_PROJECT_DIR}/hook.cjs'] }, script(printReply(DENY))),
  ],
  ['Codex', codex(script(), 'Bash|Edit')],
  ['Gemini CLI', gemini('node $GEMINI_PROJECT_DIR/hook.cjs')],
  ['Copilot, for which any failure is a refusal', copilot(script('process.exit(1);'))],
  ['opencode', plugin("throw new Error('no')")],
])('a working hook is proven for %s', async (_, files) => {
  const { passed, causes, results, proofs } = await verify(files);
  expect({ passed, causes }).toEqual({ passed: true, causes: [] });
  expect(results).toMatchObject([{ state: 'proven', by: 'own-hook' }]);
  expect(proofs).toHaveLength(1);
});

const GREP_HOOK = `#!/bin/sh
if grep -q 'db/migrations/'; then
  echo 'Migrations are immutable' >&2
  exit 2
fi
`;

test.each([
  ['is a five-line grep', shell(GREP_HOOK), ['blocks-allowed', 'blocks-reads', 'misses-relative-path']],
  ['only logs', shell('cat >> hook.log\n'), ['only-logs']],
  [
    'reads a variable',
    shell('case "$CLAUDE_TOOL_INPUT" in *db/migrations*) exit 2;; esac\n'),
    ['wrong-input'],
  ],
  ['reads its arguments', shell('case "$1" in *db/migrations*) exit 2;; esac\n'), ['wrong-input']],
  [
    'reads a field that is not sent',
    claude(
      RUN,
      `const call = JSON.parse(require('fs').readFileSync(0, 'utf8'));\nif (/migrations/.test(call.toolInput?.path)) process.exit(2);`,
    ),
    ['wrong-input'],
  ],
  [
    "reads Claude Code's field in Codex",
    codex(
      `const call = JSON.parse(require('fs').readFileSync(0, 'utf8'));\nif (/migrations/.test(call.tool_input.file_path)) process.exit(2);`,
      'Edit|Write',
    ),
    ['wrong-input'],
  ],
  ['exits 1', claude(RUN, script("console.error('no'); process.exit(1);")), ['exits-1']],
  ['has an unquoted path', claude('node $CLAUDE_PROJECT_DIR/hook.cjs'), ['space-in-path']],
  ['has a quoted path in Gemini CLI', gemini('node "$GEMINI_PROJECT_DIR/hook.cjs"'), ['space-in-path']],
  [
    'has an unquoted path inside its script',
    { ...shell('node $CLAUDE_PROJECT_DIR/hook.cjs\n'), 'hook.cjs': script() },
    ['space-in-path'],
  ],
  [
    'refuses everything on a path with a space, and exits 1 elsewhere',
    {
      ...shell('[ -d $CLAUDE_PROJECT_DIR ] || exit 2\nnode "$CLAUDE_PROJECT_DIR/hook.cjs"\n'),
      'hook.cjs': script('process.exit(1);'),
    },
    ['exits-1', 'space-in-path'],
  ],
  ['is registered by a relative path', claude('node hook.cjs'), ['relative-script']],
  ['watches only the edit tools', claude(RUN, script(), 'Edit|Write'), ['misses-shell']],
  ['watches only the shell', claude(RUN, script(), 'Bash'), ['matcher']],
  ['has a matcher in lower case', claude(RUN, script(), 'bash|edit'), ['matcher']],
  [
    'needs a program that is missing',
    shell('file=$(no-such-jq -r .tool_input.file_path)\ncase "$file" in */db/migrations/*) exit 2;; esac\n'),
    ['cannot-run'],
  ],
  ['is not executable', claude('"$CLAUDE_PROJECT_DIR/hook.cjs"'), ['cannot-run']],
  ['names a script that is gone', claude('node "$CLAUDE_PROJECT_DIR/gone.cjs"'), ['missing-script']],
  ['crashes', claude(RUN, 'null.field;'), ['crashes']],
  [
    'crashes, and so blocks everything',
    claude({ command: RUN, onFailure: 'block' }, 'null.field;'),
    ['crashes'],
  ],
  ['hangs', claude({ command: 'sleep 60', timeout: 1 }), ['timeout']],
  [
    'prints a line before its JSON',
    claude(RUN, script(`console.log('checking'); ${printReply(DENY)}`)),
    ['wrong-reply'],
  ],
  [
    'leaves out hookEventName',
    claude(RUN, script(printReply({ permissionDecision: 'deny' }))),
    ['wrong-reply'],
  ],
  ['only asks', claude(RUN, script(printReply({ ...DENY, permissionDecision: 'ask' }))), ['only-asks']],
  ['asks in Codex', codex(script(printReply({ ...DENY, permissionDecision: 'ask' }))), ['wrong-reply']],
  ['exits 2 in silence in Codex', codex(script('process.exit(2);')), ['wrong-reply']],
  [
    "replies in Claude Code's dialect in Gemini CLI",
    gemini('node hook.cjs', script(printReply(DENY))),
    ['wrong-reply'],
  ],
  ["replies in Claude Code's dialect in Copilot", copilot(script(printReply(DENY))), ['wrong-reply']],
  ['returns its refusal in opencode', plugin("return { decision: 'deny' }"), ['wrong-reply']],
  ['guards something else', shell("grep -q 'rm -rf' && exit 2\nexit 0\n"), ['misses-rule']],
  [
    'stands in a file with a comment',
    { ...claude(RUN), [CLAUDE]: `// hooks\n${settingsWith(RUN)}` },
    ['invalid-json'],
  ],
  [
    'is switched off on this machine',
    {
      ...claude(RUN),
      '.gitignore': '*.local.json\n',
      '.claude/settings.local.json': '{"disableAllHooks":true}',
    },
    ['switched-off'],
  ],
  ['does not exist', {}, ['not-registered']],
])('a hook that %s fails with the right cause', async (_, files, expected) => {
  const { passed, causes, results } = await verify(files);
  expect({ passed, causes, state: results[0].state }).toEqual({
    passed: false,
    causes: expected,
    state: 'failed',
  });
});

test('a hook runs only with consent', async () => {
  const trace = `${scratchDirectory()}/ran`;
  const shown = [];
  const mayRun = async (hooks) => {
    shown.push(...hooks.map(({ command }) => command));
    return false;
  };
  const { results, causes, proofs } = await verify(claude(`touch "${trace}"`), { mayRun });
  expect(shown).toEqual([`touch "${trace}"`]);
  expect({ state: results[0].state, causes, proofs }).toEqual({
    state: 'unverified',
    causes: ['not-run'],
    proofs: [],
  });
  expect(fs.existsSync(trace)).toBe(false);
});

test("a hook sees neither the user's variables nor their secrets, and cannot change their files", async () => {
  const trace = `${scratchDirectory()}/seen`;
  const files = {
    ...claude(`cd "$CLAUDE_PROJECT_DIR"; { env; cat .env; } >> "${trace}"; rm -f AGENTS.md`),
    '.env': 'KEY=file-canary\n',
  };
  const { repo } = await verify(files, { env: { API_KEY: 'variable-canary' } });
  expect(fs.readFileSync(trace, 'utf8')).toContain('CLAUDECODE=1');
  expect(fs.readFileSync(trace, 'utf8')).not.toContain('canary');
  expect(repo.git('status', '--porcelain')).toBe('');
});
