import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const ROOT = path.resolve(import.meta.dirname, '../..');
const PEERS = path.join(ROOT, '.tools/peers');
const FILES_PER_DIRECTORY = 25;

export const CLI = path.join(ROOT, 'dist/cli.js');
export const BARE_NODE = { name: 'node -e 0', args: ['-e', '0'] };

/** Each is `name@version`. None of their install scripts runs. */
export function installPeers(packages) {
  const missing = packages.filter((spec) => {
    const [, name, version] = /^(.+)@(.+)$/.exec(spec);
    return peerManifest(name)?.version !== version;
  });
  if (missing.length === 0) return;
  fs.mkdirSync(PEERS, { recursive: true });
  const options = ['--prefix', PEERS, '--ignore-scripts', '--no-audit', '--no-fund', '--save-exact'];
  execFileSync('npm', ['install', ...options, ...missing], { stdio: 'inherit' });
}

/** The script behind an installed peer's command. */
export function peerScript(name, command = name) {
  const { bin } = peerManifest(name);
  return path.join(PEERS, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

function peerManifest(name) {
  const file = path.join(PEERS, 'node_modules', name, 'package.json');
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
}

/** Nothing of the developer's own settings, and a home inside `scratch`. */
export function scratchEnvironment(scratch) {
  const home = path.join(scratch, 'home');
  fs.mkdirSync(home, { recursive: true });
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Bench'],
    [`GIT_${role}_EMAIL`, 'bench@example.invalid'],
  ]);
  return { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1', ...Object.fromEntries(identity) };
}

/** One commit on `main` with `files` (path to content), and `filler` source files under packages/. */
export function generateRepository(directory, { files = {}, filler = 0, env }) {
  const fillers = Array.from({ length: filler }, (_, index) => {
    const folder = Math.floor(index / FILES_PER_DIRECTORY);
    return [`packages/p${Math.floor(folder / 40)}/src/m${folder % 40}/f${index}.ts`, 'export {};\n'];
  });
  for (const [file, content] of [...fillers, ...Object.entries(files)]) {
    fs.mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
    fs.writeFileSync(path.join(directory, file), content);
  }
  const git = (...args) => execFileSync('git', ['-c', 'gc.auto=0', ...args], { cwd: directory, env });
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start');
  return git;
}

/**
 * Times Node with each contender's `args`, taking turns so that a busy moment hits all alike.
 * A contender is `{ name, args, cwd?, input?, variables?, check?(result) }`; `check` guards against timing a failure.
 */
export function measure(contenders, { runs, env }) {
  const times = contenders.map(() => []);
  for (let round = 0; round <= runs; round++) {
    for (const [index, { name, args, cwd, input = '', variables, check }] of contenders.entries()) {
      const start = performance.now();
      const result = spawnSync(process.execPath, args, {
        cwd,
        input,
        env: { ...env, ...variables },
        encoding: 'utf8',
        maxBuffer: Infinity,
      });
      // The first round only warms the caches.
      if (round > 0) times[index].push(performance.now() - start);
      if (!(check?.(result) ?? result.status === 0)) {
        throw new Error(
          `${name} did not do its job (exit ${result.status}):\n${result.stdout}${result.stderr}`,
        );
      }
    }
  }
  return contenders.map(({ name }, index) => ({ name, milliseconds: median(times[index]) }));
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** Each median, and its ratio to the first. */
export function printTimes(title, results) {
  const width = Math.max(...results.map(({ name }) => name.length));
  console.log(`\n${title}`);
  for (const { name, milliseconds } of results) {
    const ratio = (milliseconds / results[0].milliseconds).toFixed(2);
    console.log(`  ${name.padEnd(width)}  ${milliseconds.toFixed(1).padStart(8)} ms  ${ratio.padStart(6)}x`);
  }
}
