// Runs the tests that start other people's programs: with an empty environment, no network and no root rights.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');

const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';
const NOBODY = 65534;

// Runs inside the namespaces. The mounts let an unprivileged user reach a checkout or a Node in a private directory.
const ENTER = `scratch=$1 project=$2 prefix=$3; shift 3
ip link set lo up
mount --rbind "$prefix" "$scratch/node"
mount -t tmpfs -o mode=755 tmpfs "$scratch/project"
cd "$scratch/project"
for entry in "$project"/* "$project"/.[!.]*; do
  name=$(basename "$entry")
  if [ -d "$entry" ]; then mkdir "$name"; else touch "$name"; fi
  mount --rbind "$entry" "$name"
done
"$@"`;

/** Calls `install`, which may throw, then runs jest on `folder` with this process's arguments and sets the exit code. */
export function runJestIsolated({ script, folder, install }) {
  try {
    checkIsolation();
    install();
  } catch (error) {
    console.error(`${script} cannot run: ${error.message}`);
    process.exit(2);
  }
  const jest = ['node', '--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
  const options = [
    `--roots=${folder}`,
    '--testPathIgnorePatterns=/pinned/',
    '--testTimeout=600000',
    '--maxWorkers=2',
  ];
  // Ctrl-C reaches the child, and this process lives on to remove its scratch directory.
  process.on('SIGINT', () => undefined);
  process.exitCode = runIsolated([...jest, ...options, ...process.argv.slice(2)], 'inherit').status ?? 1;
}

function checkIsolation() {
  if (process.platform !== 'linux') throw new Error('it needs Linux, for a network namespace.');
  const { status, error, stderr } = runIsolated(
    ['sh', '-c', 'git --version && ps && cat package.json'],
    'pipe',
  );
  if (status === 0) return;
  throw new Error(`${error?.message ?? stderr.toString().trim()}
It needs git, ps, util-linux and iproute2, and either unprivileged user namespaces or root with files that all may read.`);
}

function runIsolated(command, stdio) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-isolated-'));
  const [home, bin, project, node] = ['home', 'bin', 'project', 'node'].map((name) =>
    path.join(scratch, name),
  );
  for (const directory of [home, bin, project, node]) fs.mkdirSync(directory);
  // Node's whole prefix is mounted, since its binary may need the libraries beside it.
  const prefix = path.resolve(process.execPath, '../..');
  fs.symlinkSync(path.join(node, path.relative(prefix, process.execPath)), path.join(bin, 'node'));
  fs.chmodSync(scratch, 0o755);
  if (process.getuid() === 0) fs.chownSync(home, NOBODY, NOBODY);

  const { namespaces, leaveRoot } = isolation();
  const enter = ['sh', '-ec', ENTER, 'sh', scratch, root, prefix];
  const env = { PATH: `${bin}:${SYSTEM_PATH}`, HOME: home, TMPDIR: home };
  const result = spawnSync('unshare', [...namespaces, ...enter, ...leaveRoot, ...command], { env, stdio });
  // These throw unless they are empty, so nothing is ever removed through a mount.
  for (const mountPoint of [project, node]) fs.rmdirSync(mountPoint);
  fs.rmSync(scratch, { recursive: true, force: true });
  return result;
}

/** How to enter new namespaces, with only loopback and only their own processes, and then give up root. */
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
