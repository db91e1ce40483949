// Why opencode would fail to load a plugin, found without running it.
import { code } from '../../../model/prose.ts';
import { parentOf, resolvePath } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { positionAt } from '../../../repo/text.ts';
import type { Place } from '../protocol.ts';
import { mayExist } from '../scripts.ts';
import { outlineOf, type Import, type Outline } from './module-outline.ts';

export interface LoadFailure extends Place {
  /** Follows "because". */
  reason: string;
  fix: string;
}

/** Past these limits, a plugin is a build's output or reaches into the application. */
const MOST_MODULES = 30;
const MOST_BYTES = 512 * 1024;

const SOURCE_ENDINGS = ['.ts', '.js', '.tsx', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json'];
const PARSED = /\.[cm]?[jt]s$/;

/** The first failure in the plugin, or in the repository's modules that it imports. */
export function loadFailureOf(snapshot: Snapshot, plugin: string): LoadFailure | undefined {
  const outlines = new Map<string, Outline | undefined>();
  const outlineAt = (file: string) => {
    if (!outlines.has(file) && outlines.size < MOST_MODULES) outlines.set(file, readOutline(snapshot, file));
    return outlines.get(file);
  };
  const failure = (file: string, offset: number, problem: string, fix: string): LoadFailure => ({
    ...placeIn(snapshot, file, offset),
    reason: `${file === plugin ? 'it' : code(file)} ${problem}`,
    fix,
  });

  outlineAt(plugin);
  // The map grows as imports are followed.
  for (const [file, outline] of outlines) {
    const { syntaxError, imports = [] } = outline ?? {};
    if (syntaxError)
      return failure(
        file,
        syntaxError.offset,
        `has a syntax error (${code(syntaxError.message)})`,
        'Correct it here.',
      );
    for (const imported of imports) {
      const lack = lackOf(snapshot, file, imported, outlineAt);
      if (lack) return failure(file, imported.offset, lack, 'Correct the import.');
    }
  }
  return undefined;
}

/** opencode 1 takes every export for a plugin, unless there is a default one with `server`. */
export function exportFailureOf(snapshot: Snapshot, plugin: string): LoadFailure | undefined {
  const text = snapshot.text(plugin) ?? '';
  if (/\b(server|setup)\b/.test(text)) return undefined;
  const [constant] = readOutline(snapshot, plugin)?.constants ?? [];
  if (!constant) return undefined;
  const reason = `its export ${code(constant.name)} is not a function`;
  return { ...placeIn(snapshot, plugin, constant.offset), reason, fix: 'Export only the plugin.' };
}

function placeIn(snapshot: Snapshot, file: string, offset: number): Place {
  return { file, ...positionAt(snapshot.text(file) ?? '', offset) };
}

function readOutline(snapshot: Snapshot, file: string): Outline | undefined {
  const text =
    PARSED.test(file) && (snapshot.size(file) ?? 0) <= MOST_BYTES ? snapshot.text(file) : undefined;
  return text === undefined ? undefined : outlineOf(text, file.endsWith('ts'));
}

function lackOf(
  snapshot: Snapshot,
  importer: string,
  { specifier, names }: Import,
  outlineAt: (file: string) => Outline | undefined,
): string | undefined {
  // A linked plugin imports from where it really is.
  const directory = parentOf(snapshot.realPath(importer) ?? importer);
  const target = /^\.\.?\/[^?#]*$/.test(specifier) ? resolvePath(directory, specifier) : undefined;
  if (target === undefined) return undefined;
  const stem = target.replace(/\.[cm]?jsx?$/, '');
  const candidates = [target, ...SOURCE_ENDINGS.map((ending) => stem + ending)];
  const found = candidates.find((candidate) => snapshot.isFile(candidate));
  if (found === undefined) {
    const isElsewhere = snapshot.isDirectory(target) || candidates.some((path) => mayExist(snapshot, path));
    return isElsewhere ? undefined : `imports ${code(specifier)}, which does not exist`;
  }
  const exported = outlineAt(found)?.exports;
  const missing = exported && names.find((name) => !exported.includes(name));
  return missing && `imports ${code(missing)}, which ${code(found)} does not export`;
}
