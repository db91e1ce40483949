import { hasWildcard, literalPrefix, matchesPattern } from '../../model/path-pattern.ts';
import { code } from '../../model/prose.ts';
import { chainTo, isWithin, nameOf, parentOf, resolvePath } from '../../model/repo-path.ts';
import { manifestStrings } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { OFF_THE_WAY, onTheWay, place, type Load, type Timing } from './load.ts';
import type { LoadModel } from './model.ts';

/** The first that is found hides the others. */
const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const SETTINGS = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];

export const opencode: LoadModel = {
  atStart(load) {
    const upwards = chainTo(load.start).reverse();
    for (const path of firstKind(load, upwards)) send(load, path, 'start', onTheWay(load, parentOf(path)));
    for (const settings of upwards.flatMap((directory) => load.filesIn(directory, SETTINGS))) {
      const patterns = manifestStrings(load.snapshot, settings, 'instructions');
      const files = patterns.flatMap((pattern) =>
        upwards.flatMap((from) => expand(load.snapshot, from, pattern)),
      );
      for (const path of files) load.send(path, 'start', `named by \`instructions\` in ${code(settings)}`);
    }
  },
  elsewhere(load, directory) {
    for (const path of firstKind(load, [directory])) {
      if (isWithin(directory, load.start)) {
        send(load, path, 'on-touch', `after a read (not a write) in ${place(directory)}`);
      } else {
        load.miss(path, 'out-of-reach', `${OFF_THE_WAY}; only opencode 2 sends it after a read`);
      }
    }
  },
  skills: {
    folders: ['.opencode/skills', '.agents/skills', '.claude/skills'],
    searches: 'chain',
    nested: true,
    requires: ['name', 'description'],
  },
  mcp: Object.fromEntries(SETTINGS.map((file) => [file, 'mcp'])),
  otherNames: 'opencode reads only `AGENTS.md`, or `CLAUDE.md` in its absence, and expands no imports',
};

function send(load: Load, path: string, when: Timing, reason: string): void {
  load.send(path, when, nameOf(path) === 'AGENTS.md' ? reason : `${reason}; only opencode 1 reads this name`);
}

function firstKind(load: Load, directories: readonly string[]): string[] {
  const [chosen = [], ...others] = NAMES.map((name) =>
    directories.flatMap((directory) => load.filesIn(directory, [name])),
  ).filter((files) => files.length > 0);
  for (const path of others.flat()) {
    load.miss(path, 'hidden', `${code(chosen[0] ?? '')} is read instead`, chosen[0]);
  }
  return chosen;
}

function expand(snapshot: Snapshot, from: string, relative: string): readonly string[] {
  const pattern = /^(~|\/|https?:)/.test(relative) ? undefined : resolvePath(from, relative);
  if (pattern === undefined) return [];
  if (!hasWildcard(pattern)) return [pattern];
  return snapshot.filesUnder(literalPrefix(pattern)).filter((file) => matchesPattern(pattern, file));
}
