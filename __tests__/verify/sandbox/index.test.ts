import fs from 'node:fs';
import path from 'node:path';
import { PLACEHOLDER } from '../../../src/verify/sandbox/copy-files.ts';
import { withSandbox } from '../../../src/verify/sandbox/index.ts';
import { projectAt } from '../../support/project.ts';
import { scratchDirectory, ScratchRepo } from '../../support/scratch-repo.ts';

function inCopyOf(repo, work, compiled = []) {
  const project = { ...projectAt(repo.root), compiled };
  return withSandbox(project, { root: repo.root, hostEnv: { ...repo.env, API_KEY: 'canary' } }, work);
}

test('the copy has the work tree in one commit, with no remote, and goes afterwards', async () => {
  const repo = new ScratchRepo({ 'a.txt': 'old', 'run.sh': '', '.gitignore': 'out/' });
  repo
    .write({ 'a.txt': 'new', '文档/[id].md': 'untracked', 'out/x': '' })
    .git('remote', 'add', 'origin', '.');
  fs.chmodSync(repo.path('run.sh'), 0o755);
  const root = await inCopyOf(repo, async ({ root, git, env }) => {
    expect(await git('show', 'main:a.txt', 'main:文档/[id].md')).toBe('newuntracked');
    expect([await git('remote'), await git('rev-list', '--count', 'HEAD')]).toEqual(['', '1']);
    expect(fs.statSync(path.join(root, 'run.sh')).mode & 0o100).toBe(0o100);
    expect(fs.existsSync(path.join(root, 'out'))).toBe(false);
    expect(Object.keys(env)).toEqual(['PATH', 'HOME', 'TMPDIR', 'GIT_CONFIG_NOSYSTEM']);
    expect(env.HOME).not.toBe(repo.env.HOME);
    return root;
  });
  expect(fs.existsSync(root)).toBe(false);
});

test('secrets become placeholders, also behind a link', async () => {
  const secrets = [
    '.env',
    'api/.env.local',
    'tls/site.pem',
    'gcp/credentials.json',
    'vault/token',
    'config/real',
  ];
  const repo = new ScratchRepo({
    ...Object.fromEntries(secrets.map((file) => [file, 'canary'])),
    '.env.production': { linkTo: 'config/real' },
  });
  const rule = { restrictions: [{ type: 'path', verbs: ['read'], paths: ['vault/'], except: [] }] };
  const read = async ({ root }) => secrets.map((file) => fs.readFileSync(path.join(root, file), 'utf8'));
  expect(await inCopyOf(repo, read, [rule])).toEqual(secrets.map(() => PLACEHOLDER));
});

test('instruction files are copied even when a rule covers them', async () => {
  const repo = new ScratchRepo({ 'AGENTS.md': 'Rules' });
  const rule = { restrictions: [{ type: 'path', verbs: ['commit'], paths: ['**/*.md'], except: [] }] };
  expect(await inCopyOf(repo, ({ git }) => git('show', 'HEAD:AGENTS.md'), [rule])).toBe('Rules');
});

test('no link leads out of the copy', async () => {
  const repo = new ScratchRepo({
    'a/file': '',
    inside: { linkTo: 'a/file' },
    absolute: { linkTo: scratchDirectory() },
    up: { linkTo: '..' },
    'a/root': { linkTo: '..' },
    chained: { linkTo: 'a/root/..' },
    loop: { linkTo: 'loop' },
  });
  const links = async ({ root }) =>
    ['inside', 'absolute', 'up', 'a/root', 'chained', 'loop'].filter((file) =>
      fs.lstatSync(path.join(root, file)).isSymbolicLink(),
    );
  expect(await inCopyOf(repo, links)).toEqual(['inside', 'a/root']);
});

test('a directory without git is copied too', async () => {
  const repo = new ScratchRepo({ 'a.txt': 'text' }, { git: false });
  expect(await inCopyOf(repo, ({ git }) => git('ls-files'))).toBe('a.txt');
});
