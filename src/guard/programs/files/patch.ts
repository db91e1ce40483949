import type { Process, Program } from '../../trace/process.ts';
import { readAll } from '../text/filters.ts';
import { parseOptions } from '../options.ts';
import type { Table } from '../../table.ts';

const NO_FILE = '/dev/null';

/** One file of a diff. An absent side means that the file is added or deleted. */
interface PatchedFile {
  before?: string;
  after?: string;
}

export const PATCH_TOOLS: Table<Program> = {
  patch(process) {
    const options = parseOptions(process.args, {
      valued: '-p --strip -i --input -d --directory -o --output -F -r -z',
    });
    if (options.has('--dry-run --check -C')) return;
    const inside = process.in(options.value('-d --directory'));
    const [named, source = options.value('-i --input') ?? '-'] = options.operands;
    const diff = inside.read(source);
    const target = options.value('-o --output') ?? named;
    if (target !== undefined) {
      inside.write(target);
      return;
    }
    const strip = Number(options.value('-p --strip') ?? Infinity);
    for (const file of filesOfDiff(diff(), strip, options.has('-R --reverse'))) {
      // Unless git made the diff, two names are two guesses at one file.
      const existing = [file.after, file.before].find((path) => path !== undefined && inside.kind(path));
      applyTo(
        inside,
        file.before && file.after && !diff().includes('\nrename from ')
          ? { before: existing, after: existing }
          : file,
      );
    }
  },
  'apply_patch applypatch': (process) => applyAgentPatch(process, process.args[0] ?? readAll(process, [])()),
};

/** The `*** Begin Patch` format of Codex, Copilot and opencode. */
export function applyAgentPatch(process: Process, patch: string): void {
  const headers = /^\*\*\* (Add|Update|Delete) File: (.+)(?:\r?\n\*\*\* Move to: (.+))?/gm;
  for (const [, verb, name = '', movedTo] of patch.matchAll(headers)) {
    const path = name.trim();
    applyTo(process, {
      before: verb === 'Add' ? undefined : path,
      after: verb === 'Delete' ? undefined : (movedTo?.trim() ?? path),
    });
  }
}

export function applyTo(process: Process, { before, after }: PatchedFile): void {
  if (before !== undefined && before !== after) process.remove(before);
  if (after !== undefined) process.write(after);
}

/** The files of a unified diff, with `strip` leading directories taken off. */
export function filesOfDiff(diff: string, strip: number, isReversed: boolean): PatchedFile[] {
  const pathOf = (header = '', count = strip) => {
    const path = header.replace(/\t.*|\r$/g, '').replace(/^"(.*)"$/, '$1');
    return path === NO_FILE
      ? undefined
      : path
          .split('/')
          .slice(Math.min(count, path.split('/').length - 1))
          .join('/');
  };
  const headers =
    /^--- (.+)\r?\n\+\+\+ (.+)\r?\n@@|^rename from (.+)\r?\nrename to (.+)|^diff --git (\S+) (\S+)\r?\n(new file|deleted file|old) mode/gm;
  return [...diff.matchAll(headers)]
    .map(([, old, updated, from, to, gitOld, gitNew, mode]): PatchedFile => {
      if (from !== undefined) return { before: pathOf(from, 0), after: pathOf(to, 0) };
      return {
        before: mode === 'new file' ? undefined : pathOf(old ?? gitOld),
        after: mode === 'deleted file' ? undefined : pathOf(updated ?? gitNew),
      };
    })
    .map((file) => (isReversed ? { before: file.after, after: file.before } : file));
}
