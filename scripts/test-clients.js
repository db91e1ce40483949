// Runs __tests__/clients against the pinned agents. Extra arguments go to jest.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { runJestIsolated } from './isolated-jest.js';

const root = path.resolve(import.meta.dirname, '..');
const pinned = path.join(root, '__tests__/clients/pinned');
const installed = path.join(root, '.tools/clients');

/** Install scripts stay off: the tests call each platform's own binary. */
function install() {
  const lock = fs.readFileSync(path.join(pinned, 'package-lock.json'), 'utf8');
  const stamp = path.join(installed, 'node_modules/.installed-lock');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing the pinned agents into .tools/clients (about 1.5 GB)');
  fs.cpSync(pinned, installed, { recursive: true });
  const options = { cwd: installed, stdio: 'inherit' };
  const { status } = spawnSync(
    'npm',
    ['ci', '--ignore-scripts', '--include=optional', '--loglevel=warn'],
    options,
  );
  if (status !== 0) throw new Error('npm could not install the pinned agents.');
  fs.writeFileSync(stamp, lock);
}

runJestIsolated({ script: 'test:clients', folder: '__tests__/clients', install });
