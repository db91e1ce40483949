import { groupBy } from '../../../model/group-by.ts';
import { count } from '../../../model/prose.ts';
import { nameOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import { ownFilesNamed } from '../scope.ts';
import type { PathGroup } from '../types.ts';

const LOCKFILES = Object.values({
  node: ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'],
  deno: ['deno.lock'],
  python: ['uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile.lock'],
  go: ['go.sum', 'go.work.sum'],
  backEnd: [
    'Cargo.lock',
    'Gemfile.lock',
    'composer.lock',
    'gradle.lockfile',
    'packages.lock.json',
    'mix.lock',
  ],
  mobile: ['pubspec.lock', 'Podfile.lock', 'Package.resolved'],
  tools: ['flake.lock', 'buf.lock', 'mise.lock', 'Chart.lock', '.terraform.lock.hcl'],
}).flat();

export function isLockfile(path: string): boolean {
  return LOCKFILES.includes(nameOf(path));
}

export const lockfilePaths = perSnapshot((snapshot): PathGroup[] => {
  const files = ownFilesNamed(snapshot, ...LOCKFILES);
  if (files.length === 0) return [];
  const paths = [...groupBy(files, nameOf)].flatMap(([name, alike]) =>
    alike.length > 1 ? [`**/${name}`] : alike,
  );
  return [{ paths, except: [], evidence: count(files.length, 'lockfile'), confident: true }];
});
