// Runs __tests__/clients against the pinned agents, cut off from the network. Extra arguments go to jest.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');
const pinned = path.join(root, '__tests__/clients/pinned');
const installed = path.join(root, '.tools/clients');

const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';
const NOBODY = 65534;

// Runs inside the namespaces. The mounts let an unprivileged user reach a checkout or a Node under /root.
const ENTER = `scratch=$1 project=$2 node=$3; shift 3
ip link set lo up
mount --rbind "$project" "$scratch/project"
mount --bind "$node" "$scratch/bin/node"
cd "$scratch/project"
"$@"`;

function fail(message) {
  console.error(`test:clients cannot run: ${message}`);
  process.exit(2);
}

/** Install scripts stay off: the tests call each platform's own binary. */
function install() {
  const lock = fs.readFileSync(path.join(pinned, 'package-lock.json'), 'utf8');
  const stamp = path.join(installed, 'node_modules/.installed-lock');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing the pinned agents into .tools/clients (about 1.5 GB)');
  fs.cpSync(pinned, installed, { recursive: true });
  const npm = spawnSync('npm', ['ci', '--ignore-scripts'], { cwd: installed, stdio: 'inherit' });
  if (npm.status !== 0) fail('npm could not install the pinned agents.');
  fs.writeFileSync(stamp, lock);
}

/** Commands that enter new namespaces, with only loopback and only their own processes, and then give up root. */
function isolation() {
  const namespaces = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  const [uid, gid] = [process.getuid(), process.getgid()];
  if (uid === 0) {
    const leaveRoot = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
    return { namespaces, leaveRoot };
  }
  const leaveRoot = ['unshare', `--map-user=${uid}`, `--map-group=${gid}`];
  return { namespaces: ['--map-root-user', ...namespaces], leaveRoot };
}

function runIsolated(command, stdio) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-clients-'));
  const [home, bin, project] = ['home', 'bin', 'project'].map((name) => path.join(scratch, name));
  for (const directory of [home, bin, project]) fs.mkdirSync(directory);
  fs.writeFileSync(path.join(bin, 'node'), '');
  fs.chmodSync(scratch, 0o755);
  if (process.getuid() === 0) fs.chownSync(home, NOBODY, NOBODY);

  const { namespaces, leaveRoot } = isolation();
  const enter = ['sh', '-ec', ENTER, 'sh', scratch, root, process.execPath];
  const env = { PATH: `${bin}:${SYSTEM_PATH}`, HOME: home, TMPDIR: home };
  const result = spawnSync('unshare', [...namespaces, ...enter, ...leaveRoot, ...command], { env, stdio });
  fs.rmSync(scratch, { recursive: true, force: true });
  return result;
}

if (process.platform !== 'linux') fail('it needs Linux, for a network namespace.');
// Ctrl-C reaches the child, and this process lives on to remove its scratch directory.
process.on('SIGINT', () => undefined);

const trial = runIsolated(['git', '--version'], 'pipe');
if (trial.status !== 0) {
  fail(`${trial.error?.message ?? trial.stderr.toString().trim()}
It needs git, ps, util-linux and iproute2, and either root or unprivileged user namespaces.`);
}
install();

const jest = [
  ...['node', '--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'],
  ...[
    '--roots=__tests__/clients',
    '--testPathIgnorePatterns=/pinned/',
    '--testTimeout=600000',
    '--maxWorkers=2',
  ],
];
process.exitCode = runIsolated([...jest, ...process.argv.slice(2)], 'inherit').status ?? 1;
