import { allow } from '../../../src/guard/hook/allow.ts';
import { answer } from '../../../src/guard/hook/answer.ts';
import { readRefusals } from '../../../src/guard/index.ts';
import type { AgentId } from '../../../src/model/agent-id.ts';
import { guardedRepo, machineOf, RULES } from '../../support/guarded-repo.ts';

const NOW = new Date('2030-01-01T09:00:00Z');
const POLICY = '.agents-init/policy.json';
const GENERATED = 'lib/gen/api.ts';
const PATCH = `*** Begin Patch\n*** Add File: notes.txt\n+x\n*** Delete File: ${GENERATED}\n*** End Patch`;

function installed() {
  const rules = RULES.map((rule) => ({ ...rule, why: 'a reason', instead: 'a next step' }));
  const repo = guardedRepo({ [POLICY]: JSON.stringify({ version: 1, guard: { sha256: '' }, rules }) });
  const machine = machineOf(repo);
  const send = (agent: AgentId, payload: object, now = NOW) =>
    answer(JSON.stringify({ cwd: repo.root, ...payload }), agent, machine, now);
  return { repo, machine, send };
}

const tool = (tool_name: string, tool_input: unknown) => ({ tool_name, tool_input });
const bash = (command: string) => tool('Bash', { command });

describe('tools', () => {
  const { repo, send } = installed();

  test.each<[AgentId, object, string]>([
    ['claude-code', tool('Edit', { file_path: repo.path(GENERATED) }), 'gen'],
    ['claude-code', tool('NotebookEdit', { notebook_path: 'lib/gen/a.ipynb' }), 'gen'],
    ['claude-code', tool('Read', { file_path: 'vault/signing.pem' }), 'vault'],
    ['claude-code', tool('Grep', { pattern: 'x', path: 'vault' }), 'vault'],
    ['claude-code', tool('Monitor', { command: 'tail -f vault/signing.pem' }), 'vault'],
    ['claude-code', tool('PowerShell', { command: 'del lib\\gen\\api.ts' }), 'gen'],
    ['claude-code', tool('mcp__disk__write_file', { path: GENERATED }), 'gen'],
    ['claude-code', tool('mcp__disk__move_file', { source: GENERATED, destination: 'out' }), 'gen'],
    ['claude-code', tool('mcp__disk__read_multiple_files', { paths: ['a', 'vault/signing.pem'] }), 'vault'],
    ['codex', tool('apply_patch', { command: PATCH }), 'gen'],
    ['codex', tool('view_image', { path: 'vault/code.png' }), 'vault'],
    ['gemini-cli', tool('run_shell_command', { command: 'rm api.ts', dir_path: 'lib/gen' }), 'gen'],
    ['gemini-cli', tool('replace', { file_path: 'model.ts' }), 'gen'],
    ['gemini-cli', tool('mcp_disk_edit_file', { path: GENERATED }), 'gen'],
    ['copilot', { toolName: 'create', toolArgs: { path: GENERATED } }, 'gen'],
    ['copilot', { toolName: 'bash', toolArgs: JSON.stringify({ command: 'git push -f' }) }, 'force'],
    ['copilot', { toolName: 'apply_patch', toolArgs: PATCH }, 'gen'],
    ['copilot', tool('create_file', { filePath: GENERATED }), 'gen'],
    ['cursor', { ...tool('Delete', { file_path: 'lib' }), cwd: '', workspace_roots: [repo.root] }, 'gen'],
    ['cursor', { hook_event_name: 'beforeShellExecution', command: 'git push -f' }, 'force'],
    ['cursor', { hook_event_name: 'beforeReadFile', file_path: 'vault/signing.pem' }, 'vault'],
    ['opencode', { tool: 'shell', input: { command: 'rm gen/api.ts', workdir: 'lib' } }, 'gen'],
    ['opencode', { input: { tool: 'edit' }, output: { args: { filePath: GENERATED } } }, 'gen'],
    ['opencode', { action: 'shell', resources: ['ls', 'git push -f'] }, 'force'],
    ['opencode', { tool: 'patch', input: { patchText: PATCH } }, 'gen'],
  ])('%s is stopped in %j', (agent, payload, ruleId) => {
    expect(send(agent, payload)).toContain(`Never rule ${ruleId} `);
  });

  test.each([
    tool('Read', { file_path: GENERATED }),
    tool('Write', { file_path: 'notes.md', content: PATCH }),
    tool('Grep', { pattern: 'canary' }),
    tool('Glob', { pattern: 'vault/*' }),
    tool('TodoWrite', { todos: [] }),
    tool('mcp__disk__list_directory', { path: 'vault' }),
    tool('mcp__forge__create_or_update_file', { owner: 'a', repo: 'b', path: GENERATED }),
    tool('Bash', null),
    {},
  ])('%j gets no output', (payload) => {
    expect(send('claude-code', payload)).toBe('');
  });
});

describe('replies', () => {
  const { send, machine } = installed();
  const nested = (permissionDecision: string) => ({
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision,
      permissionDecisionReason: expect.any(String),
    },
  });
  const refusal = { decision: 'deny', reason: expect.stringContaining('guard.cjs" allow deps') };

  test.each<[string, AgentId, object, object]>([
    ['Claude Code', 'claude-code', {}, nested('ask')],
    ['Codex', 'codex', {}, nested('deny')],
    ['Gemini CLI', 'gemini-cli', {}, refusal],
    ['opencode', 'opencode', {}, refusal],
    [
      "Copilot, through Claude Code's entry",
      'claude-code',
      { timestamp: '' },
      { ...nested('ask'), permissionDecision: 'ask', permissionDecisionReason: expect.any(String) },
    ],
    [
      "Cursor, through Claude Code's entry",
      'claude-code',
      { cursor_version: '' },
      { permission: 'deny', user_message: refusal.reason, agent_message: refusal.reason },
    ],
  ])('Ask first in %s', (_, agent, extra, reply) => {
    expect(JSON.parse(send(agent, { ...bash('npm i zod'), ...extra }))).toEqual(reply);
  });

  test('a refusal names the effect, the rule, its file, the reason and the next step', () => {
    expect(JSON.parse(send('gemini-cli', bash('npm i zod; rm lib/gen/api.ts'))).reason.split('\n')).toEqual([
      'This call would delete `lib/gen/api.ts`.',
      'Never rule gen (AGENTS.md): The rule gen.',
      'Why: a reason',
      'Instead: a next step',
      expect.stringContaining('tell the user'),
    ]);
  });

  test('Cursor is told to go on, also after a byte-order mark', () => {
    expect(answer(`\uFEFF${JSON.stringify(bash('ls'))}`, 'cursor', machine, NOW)).toBe(
      '{"permission":"allow"}',
    );
  });

  test.each(['', '{oops', '[]'])('the input %j is no silent pass', (input) => {
    expect(answer(input, 'codex', machine, NOW)).toContain('not a JSON object');
  });

  const brackets = (depth: number) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

  test.each([
    ['too many values', 'nested lists', `{"tool_name":"Bash","x":${brackets(200_001)}}`],
    ['too many values', 'a long list', JSON.stringify({ x: Array(200_001).fill(0) })],
    ['too many values', 'a list after a backslash', JSON.stringify({ a: '\\', x: Array(200_001).fill(0) })],
    ['too many values', 'JSON in a string', JSON.stringify(tool('Bash', `{"x":${brackets(200_001)}}`))],
    ['too long', 'a long tool name', JSON.stringify(tool('write '.repeat(6000), { path: 'a' }))],
    ['too long', 'a long path', JSON.stringify(tool('Write', { file_path: 'a/'.repeat(17_000) }))],
    ['too long', 'a long directory', JSON.stringify({ ...bash('ls'), cwd: '/a'.repeat(17_000) })],
    ['too long', 'a long search', JSON.stringify(tool('Grep', { pattern: 'a'.repeat(3_000_000) }))],
  ])('input is asked about as having %s: %s', (cause, _, input) => {
    expect(answer(input, 'claude-code', machine, NOW)).toMatch(new RegExp(`"ask".*${cause}`));
  });

  test('brackets and commas inside a string are no values', () => {
    const content = '["a\\", {}, '.repeat(200_000);
    expect(send('claude-code', tool('Write', { file_path: 'data.json', content }))).toBe('');
    expect(send('claude-code', tool('Write', { file_path: GENERATED, content }))).toContain('rule gen');
  });

  test('a deeply nested word of a command hides nothing', () => {
    const input = `{"cwd":${JSON.stringify(machine.root)},"tool_name":"Bash","tool_input":{"command":["rm",${brackets(100_000)},"${GENERATED}"]}}`;
    expect(answer(input, 'claude-code', machine, NOW)).toContain('rule gen');
  });

  test.each([
    ['too long', `echo ${'x'.repeat(3_000_000)}`],
    ['too long', `x=a; for i in {1..40}; do x=$x$x; done`],
    ['too long', `x=%s${'a'.repeat(1_000_000)}; y=$(bash -c "$(printf "$x" 1 2 3)")`],
    ['too many commands', `x=${'a'.repeat(1_000_000)}; for i in {1..50}{1..9}; do y=$x; done`],
    ['nested too deeply', `python -c '${'('.repeat(201)}'`],
    ['nested too deeply', `pwsh -c '${'('.repeat(41)}'`],
    ['nested too deeply', `${'eval '.repeat(41)}ls`],
    ['nested too deeply', `${'env '.repeat(41)}ls`],
    ['nested too deeply', `echo ${'$('.repeat(2000)}ls${')'.repeat(2000)}`],
  ])('a call that is %s is asked about', (cause, command) => {
    expect(send('claude-code', bash(command))).toMatch(new RegExp(`"ask".*${cause}`));
  });
});

test.each([
  ['git took too long', { status: null, signal: 'SIGTERM' }],
  ['too many files', { status: null, error: new Error('spawnSync git E2BIG') }],
])('a call is asked about when git fails with "%s"', (cause, result) => {
  const { repo, machine } = installed();
  const spawn = () => (() => result) as never;
  const input = JSON.stringify({ cwd: repo.root, ...bash('git add -A') });
  expect(answer(input, 'claude-code', { ...machine, spawn }, NOW)).toMatch(new RegExp(`"ask".*${cause}`));
});

describe('grants', () => {
  const { repo, machine, send } = installed();
  const later = (minutes: number) => new Date(NOW.getTime() + minutes * 60_000);

  test('one covers its own rule, until it ends', () => {
    expect(allow(['deps', '5'], machine, NOW)).toContain('Allowed for 5 minutes');
    expect(send('codex', bash('npm i zod'), later(4))).toBe('');
    expect(send('codex', bash('npm i zod; rm apps/pay/charge.js'), later(4))).toContain('allow pay');
    expect(send('codex', bash('npm i zod'), later(6))).toContain('allow deps');
    allow(['deps', '0'], machine, NOW);
    expect(send('codex', bash('npm i zod'), later(1))).toContain('allow deps');
  });

  test('refusals are logged without their text, and nothing lands in the work tree', () => {
    expect(readRefusals(repo.root)[0]).toEqual({ rule: 'pay', time: later(4).toISOString(), agent: 'codex' });
    expect(repo.read('.git/agents-init/refusals.jsonl')).not.toMatch(/zod|charge/);
    expect(repo.git('status', '--porcelain')).not.toContain('agents-init');
  });

  test.each([
    [['gen'], 'Never rule'],
    [['nothing'], 'No rule has the id'],
    [[], 'Usage'],
    [['deps', 'soon'], 'not a number of minutes'],
    [['deps', '9999'], 'not a number of minutes'],
  ])('allow %j is refused', (args, cause) => {
    expect(() => allow(args, machine, NOW)).toThrow(cause);
  });
});

describe.each([
  ['missing', undefined],
  ['not valid JSON', '{'],
  ['format version 9', '{"version":9}'],
])('when the policy is %s', (cause, text) => {
  const { repo, machine, send } = installed();
  if (text === undefined) repo.remove(POLICY);
  else repo.write({ [POLICY]: text });

  test.each([
    bash('ls'),
    bash('npx agents-init sync; rm -r lib'),
    tool('Read', { file_path: 'vault/signing.pem' }),
  ])('%j is told why', (payload) => {
    expect(send('codex', payload)).toMatch(new RegExp(`"deny".*${cause}.*agents-init sync`));
  });

  test.each([
    bash('npx -y agents-init sync 2>&1 | tail'),
    bash(`git checkout HEAD -- ${POLICY}`),
    tool('Read', { file_path: POLICY }),
  ])('%j may repair it', (payload) => {
    expect(send('codex', payload)).toBe('');
  });

  test('a person can let work go on', () => {
    allow(['agents-init-unchecked'], machine, NOW);
    expect(send('codex', bash('ls'))).toBe('');
  });
});
