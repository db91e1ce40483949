// One hook call, from the start of Node to its exit.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  BARE_NODE,
  CLI,
  generateRepository,
  measure,
  peerScript,
  printTimes,
  scratchEnvironment,
} from './harness.js';

export const peers = ['cc-safety-net@2.4.5'];

const RULES = [
  'Never change existing files in `db/migrations/`.',
  'Never edit `gen/`.',
  'Never read `keys/`.',
  'Never commit `**/.env`.',
  'Never run `git push --force`.',
];

const shell = (command) => ({ tool_name: 'Bash', tool_input: { command } });
const edit = (file_path) => ({ tool_name: 'Edit', tool_input: { file_path } });

/** Name, payload, and whether it is refused. */
const CALLS = [
  ['edit a source file', edit('packages/p0/src/m0/f0.ts'), false],
  ['git status', shell('git status --short'), false],
  ['a pipeline', shell('cd packages/p0 && npm test 2>&1 | tail -20 > test.log'), false],
  ['search everything', shell('grep -rn TODO .'), false],
  ['refuse a deletion', shell('rm -rf gen'), true],
  ['refuse a forced push', shell('git push -f origin main'), true],
  ['edit a migration (asks git)', edit('db/migrations/001.sql'), true],
  ['git add -A (asks git)', shell('git add -A'), true],
];

export default function benchmark({ scratch, quick, runs = quick ? 5 : 41 }) {
  const env = scratchEnvironment(scratch);
  const sizes = [
    { filler: 100, ruleCount: RULES.length },
    { filler: quick ? 2000 : 100_000, ruleCount: 200 },
  ];
  for (const size of sizes) {
    const root = guardedRepository(path.join(scratch, `repo-${size.filler}`), size, env);
    const contenders = [BARE_NODE, ...CALLS.map((call) => guardCall(root, call)), peerCall(root)];
    printTimes(`Guard: ${size.filler} files, ${size.ruleCount} rules`, measure(contenders, { runs, env }));
  }
}

function guardedRepository(root, { filler, ruleCount }, env) {
  const extra = Array.from({ length: ruleCount - RULES.length }, (_, index) =>
    index % 2 === 0 ? `Never edit \`packages/p${index}/gen/\`.` : `Never run \`make release-${index}\`.`,
  );
  const files = {
    'AGENTS.md': `## Never\n\n${[...RULES, ...extra].map((rule) => `- ${rule}\n`).join('')}`,
    'package.json': '{ "scripts": { "test": "vitest run" } }',
    'db/migrations/001.sql': 'select 1;\n',
    'gen/api.ts': 'export {};\n',
    'keys/deploy.pem': 'key\n',
  };
  generateRepository(root, { files, filler, env });
  execFileSync(process.execPath, [CLI, 'sync', '--agents', 'claude-code'], { cwd: root, env, stdio: 'pipe' });
  const compiled = JSON.parse(fs.readFileSync(path.join(root, '.agents-init/policy.json'), 'utf8')).rules
    .length;
  if (compiled !== ruleCount) throw new Error(`${compiled} of ${ruleCount} rules compiled.`);
  fs.writeFileSync(path.join(root, '.env'), 'TOKEN=1\n');
  return root;
}

function payloadOf(root, call) {
  return JSON.stringify({ session_id: 'bench', hook_event_name: 'PreToolUse', cwd: root, ...call });
}

function guardCall(root, [name, call, isRefused]) {
  return {
    name,
    args: [path.join(root, '.agents-init/guard.cjs'), '--agent', 'claude-code'],
    cwd: root,
    input: payloadOf(root, call),
    check: ({ status, stdout }) => status === 0 && (isRefused ? stdout.includes('"deny"') : stdout === ''),
  };
}

function peerCall(root) {
  return {
    name: 'cc-safety-net: refuse a forced push',
    args: [peerScript('cc-safety-net'), 'hook', '--claude-code'],
    cwd: root,
    input: payloadOf(root, shell('git push -f origin main')),
    check: ({ stdout }) => stdout.includes('"deny"'),
  };
}
