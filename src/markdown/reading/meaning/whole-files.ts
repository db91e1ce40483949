// Signs that a sentence is about whole files, so that a later "it" cannot mean something in them.
import { holdsOneKind } from '../names/homes.ts';
import { isDirectory, looksLikePath } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import type { Prose } from '../text/prose.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, hasRole, literalsOf } from '../words/tokens.ts';
import { derivedPaths } from './named-paths.ts';

export function hasStatus(prose: Prose, text: string): boolean {
  return prose.lexicon.cues.fileStatus.find(text) !== undefined || derivedPaths(prose, text).length > 0;
}

/** "`legacy/` holds the old app" and "the files in `legacy/` are still used" offer nothing else for "it" or "them". */
export function isAboutDirectory(prose: Prose, text: string): boolean {
  return prose.lexicon.cues.introduction.starts(text) && namesOnlyDirectories(prose, text);
}

/** People change a value, and edit files. */
export function editsDirectory({ prose, clause }: Place, about: string): boolean {
  return (
    prose.lexicon.cues.editing.find(prose.slice(clause)) !== undefined && namesOnlyDirectories(prose, about)
  );
}

/** Directories of one kind, and nothing that stands inside a file. */
function namesOnlyDirectories(prose: Prose, text: string): boolean {
  const tokens = tokenize(prose, text);
  return (
    !hasRole(tokens, 'part') && literalsOf(tokens).every((name) => isDirectory(name) && holdsOneKind(name))
  );
}

/** "The kit is in `deck-kit/`" leaves "it" little else to mean. */
export function locatesDirectory(prose: Prose, text: string): boolean {
  const tokens = tokenize(prose, text);
  const paths = literalsOf(tokens).filter(looksLikePath);
  const isOneDirectory =
    paths.length === 1 && paths.every((path) => path.endsWith('/') && holdsOneKind(path));
  return (
    isOneDirectory &&
    !hasRole(tokens, 'part') &&
    !has(tokens, 'file', 'and') &&
    prose.lexicon.cues.location.find(text) !== undefined
  );
}

/** "The `.nvmrc` file pins Node" is about the file. */
export function opensWithFile(prose: Prose, text: string): boolean {
  const [name, noun] = tokenize(prose, text).filter(({ type }) => type !== 'filler');
  return name?.type === 'literal' && (noun?.type === 'file' || noun?.type === 'directory');
}
