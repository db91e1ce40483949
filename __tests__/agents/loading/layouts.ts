import { loadedFiles } from '../../../src/agents/loading/index.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';

export const filesWithText = (...paths: string[]) =>
  Object.fromEntries(paths.map((path) => [path, `Text of ${path}.\n`]));

export const importChain = (length: number) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`${at + 1}.md`, `@./${at + 2}.md\n`]));

export const ROOT_AND_PACKAGE = filesWithText('AGENTS.md', 'pkg/AGENTS.md');

export const TREE = filesWithText(
  'AGENTS.md',
  'pkg/AGENTS.md',
  'pkg/a/AGENTS.md',
  'pkg/a/b/AGENTS.md',
  'other/AGENTS.md',
);

export const IMPORT = '@AGENTS.md\n';

/** A file that arrives at start-up stands bare, "+" is on touch, "?" on demand, and "-" never, with its cause. */
export function loadOrder(agent, files, start, surroundings?) {
  const signs = { start: '', 'on-touch': '+', 'on-demand': '?', never: '-' };
  return loadedFiles(agent, Snapshot.of(files), start, surroundings)
    .map(({ path, when, miss }) => signs[when] + path + (miss ? `:${miss.cause}` : ''))
    .join(' ');
}
