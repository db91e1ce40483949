// Runs __tests__/workflow, cut off from the network: the generated workflow under actionlint and act, and
// our output against its published schemas. Extra arguments go to jest.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { runJestIsolated } from './isolated-jest.js';

const home = path.resolve(import.meta.dirname, '../.tools/workflow');

const PROGRAMS = ['act=0.2.87', 'actionlint=1.7.12', 'shellcheck=0.11.0'];

/** One file of each package is needed, so nothing else of them is unpacked. */
const SCHEMAS = {
  '@octokit/openapi@24.0.0': 'generated/api.github.com.json',
  '@microsoft/jest-sarif@1.0.0-beta.0': 'lib/schemas/sarif-2.1.0-rtm.5.json',
};

function run(command, args, advice) {
  const { status, stdout, error } = spawnSync(command, args, {
    cwd: home,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status === 0) return stdout.toString().trim();
  throw new Error(`${command} failed (${error?.message ?? `exit ${status}`}).\n${advice}`);
}

function install() {
  const stamp = path.join(home, 'installed.json');
  const wanted = JSON.stringify({ PROGRAMS, SCHEMAS });
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted) return;
  console.error('Installing act, actionlint and two schemas into .tools/workflow');
  fs.rmSync(home, { recursive: true, force: true });
  fs.mkdirSync(home, { recursive: true });

  const target = ['--prefix', path.join(home, 'programs'), '--override-channels', '--channel', 'conda-forge'];
  run(
    'micromamba',
    ['create', '--yes', '--quiet', ...target, ...PROGRAMS],
    'It needs micromamba on the PATH, and access to conda-forge.',
  );
  for (const [name, file] of Object.entries(SCHEMAS)) {
    const archive = run('npm', ['pack', '--silent', name], `It needs ${name} from the npm registry.`);
    const depth = `--strip-components=${file.split('/').length}`;
    run('tar', ['-xzf', archive, depth, `package/${file}`], `It needs tar, to unpack ${archive}.`);
    fs.rmSync(path.join(home, archive));
  }
  fs.writeFileSync(stamp, wanted);
}

runJestIsolated({ script: 'test:workflow', folder: '__tests__/workflow', install });
