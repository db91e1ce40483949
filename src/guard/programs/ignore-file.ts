import { matchesPattern } from '../../model/path-pattern.ts';
import { Process } from '../trace/process.ts';
import { below, locate } from '../world/paths.ts';

/** Whether a file in the format of `.gitignore` covers `path`, which is relative to that file's directory. */
export function isIgnoredBy(ignoreFile: string, path: string): boolean {
  const decisive = ignoreFile
    .split('\n')
    .map((line) => line.trim())
    .findLast(
      (line) => line !== '' && !line.startsWith('#') && matchesIgnorePattern(line.replace(/^!/, ''), path),
    );
  return decisive !== undefined && !decisive.startsWith('!');
}

/** A pattern with no "/" before its end matches at any depth. */
export function matchesIgnorePattern(pattern: string, path: string): boolean {
  return matchesPattern(/\/./.test(pattern) ? pattern.replace(/^\.?\//, '') : `**/${pattern}`, path);
}

/** Those of `files` that git does not ignore, if that `applies`. They are absolute, and in one checkout. */
export function withoutIgnored(process: Process, files: string[], applies = true): string[] {
  const checkout = applies && files[0] !== undefined && locate(process.trace.world, files[0])?.checkout;
  if (!checkout) return files;
  const ignored = new Set(checkout.ignored(files.map((file) => below(checkout.root, file))));
  return files.filter((file) => !ignored.has(below(checkout.root, file)));
}
