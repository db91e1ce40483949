// Fails unless dist/ is exactly what a fresh build gives, with no file missing or left over.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');
const fresh = fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-dist-'));
try {
  execFileSync(process.execPath, [path.join(root, 'scripts/bundle.js'), fresh], { stdio: 'inherit' });
  const compare = ['-c', 'core.fileMode=false', 'diff', '--no-index', '--name-status', 'dist', fresh];
  const { status } = spawnSync('git', compare, { cwd: root, stdio: 'inherit' });
  console.log(
    status === 0 ? 'dist/ is up to date.' : 'dist/ is out of date: run `npm run bundle` and commit it.',
  );
  process.exitCode = status === 0 ? 0 : 1;
} finally {
  fs.rmSync(fresh, { recursive: true });
}
