import type { Process, Program } from '../../trace/process.ts';
import { readAll } from '../text/filters.ts';
import { parseOptions } from '../options.ts';
import type { Table } from '../../table.ts';

const NO_FILE = '/dev/null';

const HUNK_HEADER = String.raw`^--- (.+)\r?\n\+\+\+ (.+)\r?\n@@`;
const RENAME_HEADER = String.raw`^rename from (.+)\r?\nrename to (.+)`;
/** An empty file, or a change of mode alone, has no hunk. */
const MODE_HEADER = String.raw`^diff --git (\S+) (\S+)\r?\n(new file|deleted file|old) mode`;

/** One file of a diff. An absent side means that the file is added or deleted. */
interface PatchedFile {
  before?: string;
  after?: string;
}

export const PATCH_TOOLS: Table<Program> = {
  patch,
  'apply_patch applypatch': (process) => applyAgentPatch(process, process.args[0] ?? readAll(process, [])()),
};

function patch(process: Process): void {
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
  const text = diff();
  const hasRenames = text.includes('\nrename from ');
  const strip = Number(options.value('-p --strip') ?? Infinity);
  for (const file of filesOfDiff(text, strip, options.has('-R --reverse'))) {
    // Unless git made the diff, two names are two guesses at one file.
    const areGuesses = file.before !== undefined && file.after !== undefined && !hasRenames;
    const existing = [file.after, file.before].find((path) => path !== undefined && inside.kind(path));
    applyTo(inside, areGuesses ? { before: existing, after: existing } : file);
  }
}

/** The `*** Begin Patch` format of Codex, Copilot and opencode. */
export function applyAgentPatch(process: Process, text: string): void {
  const headers = /^\*\*\* (Add|Update|Delete) File: (.+)(?:\r?\n\*\*\* Move to: (.+))?/gm;
  for (const [, verb, name = '', movedTo] of text.matchAll(headers)) {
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
  const files = [...diff.matchAll(new RegExp(`${HUNK_HEADER}|${RENAME_HEADER}|${MODE_HEADER}`, 'gm'))].map(
    ([, old, updated, from, to, gitOld, gitNew, mode]): PatchedFile => {
      if (from !== undefined) return { before: pathOf(from, 0), after: pathOf(to, 0) };
      return {
        before: mode === 'new file' ? undefined : pathOf(old ?? gitOld, strip),
        after: mode === 'deleted file' ? undefined : pathOf(updated ?? gitNew, strip),
      };
    },
  );
  return isReversed ? files.map(({ before, after }) => ({ before: after, after: before })) : files;
}

/** A header may put the path in quotes, and a date after it. */
function pathOf(header: string | undefined, strip: number): string | undefined {
  const path = header?.replace(/\t.*|\r$/g, '').replace(/^"(.*)"$/, '$1') ?? NO_FILE;
  const names = path.split('/');
  return path === NO_FILE ? undefined : names.slice(Math.min(strip, names.length - 1)).join('/');
}
