// npm run bench -- [name…] [--quick] [--runs N] [--repositories DIR]
// Runs every *.bench.js here, or those named. Each exports a default function, and `peers` if it has any.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { installPeers } from './harness.js';

const SUFFIX = '.bench.js';
const OFFLINE = ['unshare', '--map-current-user', '--net'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean', default: false },
    runs: { type: 'string' },
    repositories: { type: 'string' },
    offline: { type: 'boolean', default: false },
  },
});

const available = fs
  .readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const unknown = positionals.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}
const names = positionals.length > 0 ? positionals : available;
const benchmarks = await Promise.all(names.map((name) => import(`./${name}${SUFFIX}`)));

if (!values.offline) installPeers(benchmarks.flatMap(({ peers = [] }) => peers));
if (!values.offline && canGoOffline()) rerunOffline();
else await runAll();

function canGoOffline() {
  return spawnSync(OFFLINE[0], [...OFFLINE.slice(1), 'true']).status === 0;
}

/** Where the system allows it, other people's tools get no network. */
function rerunOffline() {
  const args = [...OFFLINE.slice(1), process.execPath, ...process.argv.slice(1), '--offline'];
  process.exitCode = spawnSync(OFFLINE[0], args, { stdio: 'inherit' }).status ?? 1;
}

async function runAll() {
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`);
  for (const benchmark of benchmarks) {
    const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-bench-')));
    const runs = values.runs === undefined ? undefined : Number(values.runs);
    try {
      await benchmark.default({ scratch, runs, quick: values.quick, repositories: values.repositories });
    } finally {
      fs.rmSync(scratch, { recursive: true, force: true });
    }
  }
}
