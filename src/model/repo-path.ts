// A repository path is relative to the root and uses "/". The root itself is "".

export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Whether no segment is empty, "." or "..". */
export function isFolded(path: string): boolean {
  return !/(?:^|\/)\.{0,2}(?:\/|$)/.test(path);
}

/** Folds "." and "..", and drops a trailing "/". Undefined when the result would leave the repository. */
export function resolvePath(directory: string, relative: string): string | undefined {
  const joined = childOf(directory, relative);
  if (isFolded(joined)) return joined;
  const segments: string[] = [];
  for (const segment of joined.split('/')) {
    if (segment === '..') {
      if (segments.pop() === undefined) return undefined;
    } else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** A path or pattern as a person may type it: in backticks, with backslashes, or after "./". */
export function asRepositoryPath(typed: string): string {
  return typed
    .replace(/^`|`$/g, '')
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '')
    .normalize();
}

export function childOf(directory: string, name: string): string {
  return directory === '' ? name : `${directory}/${name}`;
}

/** True for the directory itself too. */
export function isWithin(path: string, directory: string): boolean {
  return directory === '' || path === directory || path.startsWith(`${directory}/`);
}

/** Every directory from the root down to `directory`, both included. */
export function chainTo(directory: string): string[] {
  return directory === '' ? [''] : [...chainTo(parentOf(directory)), directory];
}
