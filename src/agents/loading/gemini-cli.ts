import { chainTo, childOf, isWithin } from '../../model/repo-path.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { OFF_THE_WAY, onTheWay, place, type Load } from './load.ts';
import type { ImportSyntax, LoadModel } from './model.ts';

const SETTINGS = '.gemini/settings.json';

const GEMINI_IMPORTS: ImportSyntax = {
  maxHops: 5,
  repeats: true,
  targetOf: ({ word, before }) => (/[ \t\r\n]/.test(before) && /^[a-z./]/i.test(word) ? word : undefined),
};

export const geminiCli: LoadModel = {
  atStart(load) {
    for (const directory of chainTo(load.start)) {
      sendAll(load, contextFiles(load, directory), 'start', onTheWay(load, directory));
    }
  },
  elsewhere(load, directory) {
    const files = contextFiles(load, directory);
    if (isWithin(directory, load.start)) {
      sendAll(load, files, 'on-touch', `after a read, write or edit in ${place(directory)}`);
    } else {
      for (const path of files) load.miss(path, 'out-of-reach', OFF_THE_WAY);
    }
  },
  imports: GEMINI_IMPORTS,
  skills: {
    folders: ['.gemini/skills', '.agents/skills'],
    searches: 'start',
    nested: false,
    requires: ['name', 'description'],
  },
  mcp: { [SETTINGS]: 'mcpServers' },
  settingsOnlyAtStart: true,
  otherNames:
    "Gemini CLI reads only `GEMINI.md`, unless `context.fileName` in the start directory's settings adds a name",
};

/** Settings count only in the start directory, and add to the default name. */
export function contextNames(snapshot: Snapshot, start: string): string[] {
  const configured = manifestValue(snapshot, childOf(start, SETTINGS), 'context', 'fileName');
  return [...new Set(['GEMINI.md', configured].flat().filter((name) => typeof name === 'string'))].sort();
}

/** Links to one file count once. */
function contextFiles(load: Load, directory: string): string[] {
  const files = load.filesIn(directory, contextNames(load.snapshot, load.start));
  const real = files.map((path) => load.source(path));
  return files.filter((_, at) => real.indexOf(real[at]) === at);
}

function sendAll(load: Load, files: readonly string[], when: 'start' | 'on-touch', reason: string): void {
  for (const path of files) {
    load.record(path, when, reason);
    load.sendImports(path, when);
  }
}
