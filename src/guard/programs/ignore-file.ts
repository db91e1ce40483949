import { matchesPattern } from '../../model/path-pattern.ts';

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
