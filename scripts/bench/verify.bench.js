// `verify` for two agents on the demo repository, as `init --yes` leaves it.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { buildDemoRepository } from '../demo-repository.js';
import { BARE_NODE, CLI, measure, printTimes, scratchEnvironment } from './harness.js';

export default function benchmark({ scratch, quick, runs = quick ? 3 : 11 }) {
  const [cwd, env] = [path.join(scratch, 'demo'), scratchEnvironment(scratch)];
  const cli = (...args) => execFileSync(process.execPath, [CLI, ...args], { cwd, env, stdio: 'pipe' });
  buildDemoRepository(cwd);
  cli('init', '--yes', '--agents', 'claude-code,codex');

  const { results } = JSON.parse(cli('verify', '--format', 'json'));
  const probes = results.reduce((sum, result) => sum + result.probes, 0);
  const verify = {
    name: 'verify',
    args: [CLI, 'verify'],
    cwd,
    check: ({ stdout }) => stdout.includes('Proven:'),
  };
  printTimes(`verify: Claude Code and Codex, ${probes} probes`, measure([BARE_NODE, verify], { runs, env }));
}
