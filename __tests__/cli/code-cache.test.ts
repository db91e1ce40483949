import fs from 'node:fs';
import path from 'node:path';
import { scratchDirectory, ScratchRepo } from '../support/scratch-repo.ts';

const repo = new ScratchRepo({ 'AGENTS.md': 'Never touch generated files.\n' });
const FILE = `agents-init/code-${process.version}-${process.arch}`;

function withCacheDirectory(more = {}) {
  const directory = scratchDirectory();
  const env = { XDG_CACHE_HOME: directory, ...more };
  return { directory, file: path.join(directory, FILE), run: (...args) => repo.cli(args, { env }) };
}

test('lint keeps its compiled code, and the next run takes it as it is', () => {
  const { file, run } = withCacheDirectory();
  const first = run('lint');
  const written = fs.statSync(file).ino;
  expect(first.stdout).toContain('vague-rule');
  expect(run('lint').stdout).toBe(first.stdout);
  expect(fs.statSync(file).ino).toBe(written);
});

test('the first run in another repository adds to it, and going back does not', () => {
  const { directory, file, run } = withCacheDirectory();
  const other = new ScratchRepo({ 'AGENTS.md': 'Never edit `gone/`. See [the guide](docs/gone.md).\n' });
  run('lint');
  const { size } = fs.statSync(file);
  other.cli(['lint'], { env: { XDG_CACHE_HOME: directory } });
  const grown = fs.statSync(file);
  expect(grown.size).toBeGreaterThan(size + 10_000);
  run('lint');
  expect(fs.statSync(file).ino).toBe(grown.ino);
});

test.each([
  ['is empty', () => Buffer.alloc(0)],
  ['is cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['is from another release', (bytes) => bytes.fill('x', 0, 8)],
])('a file that %s is replaced', (_, damage) => {
  const { file, run } = withCacheDirectory();
  const { stdout } = run('lint');
  const damaged = damage(fs.readFileSync(file));
  fs.writeFileSync(file, damaged);
  expect(run('lint').stdout).toBe(stdout);
  expect(fs.readFileSync(file).equals(damaged)).toBe(false);
});

test('where nothing can be written, lint works without a word about it', () => {
  const { directory, run } = withCacheDirectory();
  fs.writeFileSync(path.join(directory, 'agents-init'), '');
  expect(run('lint')).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('vague-rule') });
});

test.each([
  ['lint', { NODE_DISABLE_COMPILE_CACHE: '1' }],
  ['rules', {}],
])('%s with %j writes nothing', (command, env) => {
  const { directory, run } = withCacheDirectory(env);
  expect(run(command).status).toBe(0);
  expect(fs.readdirSync(directory)).toEqual([]);
});
