// The main job from end to end, in a temporary repository. It needs Node and git, and no install.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildDemoRepository } from './demo-repository.js';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-demo-')));
const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');

function step(title) {
  console.log(`\n${'─'.repeat(78)}\n${title}\n`);
}

function expectThat(isSo, what) {
  if (!isSo) throw new Error(`The demo expected ${what}.`);
}

function agentsInit(args, expectedStatus = 0) {
  console.log(`$ agents-init ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [CLI, ...args], { cwd: root, stdio: ['ignore', 1, 1] });
  expectThat(status === expectedStatus, `exit ${expectedStatus}, and got ${status}`);
}

/** Sends the registered hook what Claude Code sends before it writes a file. */
function writeAsAgent(file, expectedDecision) {
  const { command } = JSON.parse(read('.claude/settings.json')).hooks.PreToolUse.at(-1).hooks[0];
  const call = {
    hook_event_name: 'PreToolUse',
    cwd: root,
    tool_name: 'Write',
    tool_input: { file_path: path.join(root, file) },
  };
  const { status, stdout } = spawnSync('sh', ['-c', command], {
    cwd: root,
    env: { ...process.env, CLAUDE_PROJECT_DIR: root },
    input: JSON.stringify(call),
    encoding: 'utf8',
  });
  const reply = stdout ? JSON.parse(stdout).hookSpecificOutput : undefined;
  expectThat(
    status === 0 && reply?.permissionDecision === expectedDecision,
    `${expectedDecision ?? 'silence'} for ${file}`,
  );
  const verdict = reply
    ? `${reply.permissionDecision}: ${reply.permissionDecisionReason}`
    : 'allowed, with no output';
  console.log(`Write ${file}\n${verdict.replace(/^/gm, '  ')}\n`);
}

try {
  const git = buildDemoRepository(root);

  step('1. Set up a logistics monorepo: services/api, services/billing and db/migrations');
  agentsInit(['init', '--yes', '--agents', 'claude-code,codex']);
  console.log(`$ cat AGENTS.md\n${read('AGENTS.md')}`);
  agentsInit(['lint']);
  git('add', '-A');
  git('commit', '-qm', 'Add agent rules');

  step('2. An agent edits an old migration, then adds a new one');
  writeAsAgent('db/migrations/001_shipments.sql', 'deny');
  writeAsAgent('db/migrations/004_depots.sql', undefined);

  step('3. Someone renames a directory, and a rule is left guarding nothing');
  git('mv', 'db/migrations', 'db/schema');
  git('commit', '-qm', 'Rename the migrations directory');
  agentsInit(['lint'], 1);
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
