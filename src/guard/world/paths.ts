import { posix } from 'node:path';
import { isWithin } from '../../model/repo-path.ts';
import { UNKNOWN } from '../unknown.ts';
import type { Checkout, World } from './world.ts';

/** `C:\repo`, `/C:/repo` and Git Bash's `/c/repo` all become `/c:/repo`. */
export function fromWindowsPath(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\/[?.]\//, '')
    .replace(/^(?:\/?([a-z]):|\/([a-z]))(?=\/|$)/i, (_, drive?: string, mount?: string) =>
      `/${drive ?? mount ?? ''}:`.toLowerCase(),
    );
}

export function toWindowsPath(path: string): string {
  return path.replace(/^\/([a-z]:)\/?/, '$1/');
}

/** Leaves ".." alone, since it may follow a link. The result starts with UNKNOWN when it could be anywhere. */
export function absolutePath(world: World, cwd: string, written: string): string {
  const path = world.windows ? fromWindowsPath(written) : written;
  return path.startsWith('/') || path.startsWith(UNKNOWN) ? path : pathIn(cwd, path);
}

export function pathIn(directory: string, relative: string): string {
  if (relative === '') return directory;
  return directory.endsWith('/') ? directory + relative : `${directory}/${relative}`;
}

/** Folds "." and ".." without looking at the disk. */
export function tidyPath(path: string): string {
  return path.startsWith('/') ? posix.resolve('/', path) : UNKNOWN;
}

/** The part of `path` below `directory`. */
export function below(directory: string, path: string): string {
  return path.slice(directory === '/' ? 1 : directory.length + 1);
}

export interface Place {
  checkout: Checkout;
  /** Relative to the checkout's root. */
  path: string;
}

/** The innermost checkout wins, because agents put linked work trees inside the main one. */
export function locate(world: World, path: string): Place | undefined {
  const fold = (text: string) => (world.ignoresCase ? text.toLowerCase() : text);
  let found: Checkout | undefined;
  for (const checkout of world.checkouts) {
    if (isWithin(fold(path), fold(checkout.root)) && checkout.root.length > (found?.root.length ?? 0))
      found = checkout;
  }
  return found && { checkout: found, path: below(found.root, path) };
}
