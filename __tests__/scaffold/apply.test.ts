import { jest } from '@jest/globals';
import fs from 'node:fs';
import { applyChanges } from '../../src/scaffold/apply.ts';
import { scratchDirectory, ScratchRepo } from '../support/scratch-repo.ts';

const FILES = { 'AGENTS.md': 'old\n', 'old/gone.txt': 'gone\n', 'last.json': '{}\n' };
const CHANGES = [
  { path: 'AGENTS.md', text: 'new\n' },
  { path: 'deep/new/file.txt', text: 'fresh\n' },
  { path: 'old/gone.txt', remove: true },
  { path: 'CLAUDE.md', linkTo: 'AGENTS.md' },
  { path: 'last.json', text: '[]\n' },
];

function expectUntouched(repo) {
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  expect(fs.readdirSync(repo.root).sort()).toEqual(['.git', 'AGENTS.md', 'last.json', 'old']);
}

function failOnCall(method, failing) {
  const real = fs[method];
  let calls = 0;
  jest.spyOn(fs, method).mockImplementation((...args) => {
    if (++calls === failing) throw new Error('ENOSPC: no space left on device');
    return real(...args);
  });
}

afterEach(() => jest.restoreAllMocks());

test('writes, links and removes, and leaves nothing else behind', () => {
  const repo = new ScratchRepo(FILES);
  applyChanges(repo.root, CHANGES);
  expect(['CLAUDE.md', 'deep/new/file.txt'].map((file) => repo.read(file))).toEqual(['new\n', 'fresh\n']);
  expect(fs.readdirSync(repo.root).sort()).toEqual(['.git', 'AGENTS.md', 'CLAUDE.md', 'deep', 'last.json']);
});

test.each([
  ...[1, 2, 3, 4].map((call) => ['writeFileSync', call]),
  ...[1, 2, 3, 4].map((call) => ['renameSync', call]),
])('a full disk at %s number %d leaves the repository as it was', (method, call) => {
  const repo = new ScratchRepo(FILES);
  failOnCall(method, call);
  expect(() => applyChanges(repo.root, CHANGES)).toThrow(/Cannot write .*no space left.*Nothing was changed/);
  expectUntouched(repo);
});

test('a read-only file stops every change', () => {
  const repo = new ScratchRepo(FILES);
  fs.chmodSync(repo.path('last.json'), 0o444);
  expect(() => applyChanges(repo.root, CHANGES)).toThrow('Cannot write last.json: it is read-only');
  expectUntouched(repo);
});

test.each(['linked/new.txt', 'linked-file'])('nothing is written through %s, which leads outside', (path) => {
  const outside = scratchDirectory();
  fs.writeFileSync(`${outside}/file`, 'theirs');
  const repo = new ScratchRepo({ linked: { linkTo: outside }, 'linked-file': { linkTo: `${outside}/file` } });
  expect(() => applyChanges(repo.root, [{ path, text: 'ours' }])).toThrow(
    'a link leads out of the repository',
  );
  expect([fs.readdirSync(outside), fs.readFileSync(`${outside}/file`, 'utf8')]).toEqual([['file'], 'theirs']);
});

test('a file keeps its encoding and its mode', () => {
  const repo = new ScratchRepo({ wide: Buffer.from('\uFEFFold', 'utf16le'), marked: '\uFEFFold' });
  fs.chmodSync(repo.path('wide'), 0o755);
  applyChanges(
    repo.root,
    ['wide', 'marked'].map((path) => ({ path, text: '新' })),
  );
  expect([fs.readFileSync(repo.path('wide'), 'utf16le'), repo.read('marked')]).toEqual([
    '\uFEFF新',
    '\uFEFF新',
  ]);
  expect(fs.statSync(repo.path('wide')).mode & 0o777).toBe(0o755);
});

test('a file in an unknown encoding is never rewritten', () => {
  const repo = new ScratchRepo({ latin: Buffer.from('café', 'latin1') });
  expect(() => applyChanges(repo.root, [{ path: 'latin', text: 'x' }])).toThrow(
    'rewriting it would garble it',
  );
});

test('what a killed run left behind is invisible to git, and the next run clears it', () => {
  const repo = new ScratchRepo(FILES);
  failOnCall('writeFileSync', 3);
  jest.spyOn(fs, 'rmSync').mockImplementation(() => undefined);
  expect(() => applyChanges(repo.root, CHANGES)).toThrow();
  jest.restoreAllMocks();
  expect([repo.exists('.agents-init-staging'), repo.git('status', '--porcelain')]).toEqual([true, '']);
  applyChanges(repo.root, CHANGES);
  expect(repo.exists('.agents-init-staging')).toBe(false);
});
