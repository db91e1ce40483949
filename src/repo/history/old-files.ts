import type { Git } from '../git.ts';

/** The contents of files given as `<commit>:<path>`, in one git call. Those that git lacks are left out. */
export function readOldFiles(git: Git, wanted: Iterable<string>): Map<string, Buffer> {
  const names = [...new Set(wanted)].filter((name) => !/[\r\n]/.test(name));
  const contents = new Map<string, Buffer>();
  if (names.length === 0) return contents;
  const output = git.bytes(['cat-file', '--batch'], `${names.join('\n')}\n`);
  let at = 0;
  for (const name of names) {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    at = size === undefined ? start : start + Number(size) + 1;
    if (type === 'blob') contents.set(name, output.subarray(start, at - 1));
  }
  return contents;
}
