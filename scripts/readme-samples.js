// Prints the README's samples as the built product writes them for the demo repository.
// Usage: node scripts/readme-samples.js [comment|report]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { buildDemoRepository } from './demo-repository.js';

const CLI = path.resolve(import.meta.dirname, '../dist/cli.js');

/** Each changes the freshly set up repository, and returns what the product then writes. */
const SAMPLES = {
  comment({ git, cli, edit }) {
    git('checkout', '-q', '-b', 'change');
    edit('db/migrations/002_invoices.sql', (text) => text.replace('cents INTEGER', 'cents BIGINT'));
    edit('services/billing/src/rates.js', (text) => text.replace('42', '45'));
    edit('AGENTS.md', (text) => text.replace('## Never\n\n', '$&- Never run `npm publish`.\n'));
    cli('sync');
    return cli('lint', '--base', 'main', '--format', 'markdown');
  },
  report({ git, cli, edit }) {
    edit('AGENTS.md', (text) =>
      text.replace('## Never\n\n', '$&- Never run `npm publish`. Review: 2025-06.\n'),
    );
    cli('sync');
    git('mv', 'services/billing', 'services/invoicing');
    git('commit', '-q', '--all', '-m', 'Rename the billing service');
    return cli('report');
  },
};

function inDemoRepository(sample) {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-sample-'));
  const cli = (...args) => {
    const env = { PATH: process.env.PATH, HOME: directory, GIT_CONFIG_NOSYSTEM: '1' };
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: directory,
      env,
      encoding: 'utf8',
    });
    if (status !== 0 && !(status === 1 && args[0] === 'lint'))
      throw new Error(`${args[0]} failed: ${stderr}`);
    return stdout;
  };
  const edit = (file, change) => {
    const before = fs.readFileSync(path.join(directory, file), 'utf8');
    if (change(before) === before) throw new Error(`The sample's edit no longer applies to ${file}.`);
    fs.writeFileSync(path.join(directory, file), change(before));
  };
  try {
    const git = buildDemoRepository(directory);
    cli('init', '--yes', '--agents', 'claude-code,codex');
    git('add', '-A');
    git('commit', '-q', '-m', 'Set up agents-init');
    return sample({ git, cli, edit });
  } finally {
    fs.rmSync(directory, { recursive: true, force: true });
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SAMPLES);
if (names.every((name) => Object.hasOwn(SAMPLES, name))) {
  process.stdout.write(names.map((name) => inDemoRepository(SAMPLES[name])).join('\n'));
} else {
  console.error(`The samples are: ${Object.keys(SAMPLES).join(', ')}.`);
  process.exitCode = 2;
}
