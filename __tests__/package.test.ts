// The package as users get it: outside this checkout, with none of its node_modules.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT_ROOT, scratchDirectory, ScratchRepo } from './support/scratch-repo.ts';

const manifest = JSON.parse(fs.readFileSync(path.join(PROJECT_ROOT, 'package.json'), 'utf8'));

/** A git repository of the files that ship, since the checkout's own HEAD may trail the work tree. */
function sourceRepository() {
  const source = new ScratchRepo();
  for (const entry of [...manifest.files, 'package.json', 'package-lock.json', 'LICENSE']) {
    fs.cpSync(path.join(PROJECT_ROOT, entry), source.path(entry), { recursive: true });
  }
  source.commit('Release');
  return source;
}

function tarball(source) {
  const destination = scratchDirectory();
  execFileSync('npm', ['pack', '--silent', '--pack-destination', destination], {
    cwd: source.root,
    env: source.env,
  });
  return path.join(destination, `agents-init-${manifest.version}.tgz`);
}

function gitUrl(source) {
  const clone = path.join(scratchDirectory(), 'agents-init');
  source.git('clone', '-q', '.', clone);
  return `git+${pathToFileURL(clone)}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s, npx agents-init sets up a repository with no package.json', (_, specOf) => {
  const client = new ScratchRepo({
    Makefile: 'test:\n\t@true\n',
    'db/migrations/001_a.sql': 'SELECT 1;\n',
    'db/migrations/002_b.sql': 'SELECT 2;\n',
  });
  const spec = specOf(sourceRepository());
  // Offline with an empty cache: the package must need nothing else.
  const npx = (...args) =>
    execFileSync(
      'npx',
      ['--yes', '--offline', '--allow-git=root', '--package', spec, 'agents-init', ...args],
      {
        cwd: client.root,
        env: client.env,
        encoding: 'utf8',
        stdio: 'pipe',
      },
    );

  npx('--yes');
  expect(client.read('AGENTS.md')).toContain('Never change existing files in `db/migrations/`');
  expect(JSON.parse(npx('lint', '--format', 'json')).findings).toEqual([]);
  expect(['package.json', 'node_modules'].filter((file) => client.exists(file))).toEqual([]);
});
