// A name that history never saw is judged by the company it keeps. Among true paths it has gone stale; among
// others that lead nowhere it is part of a sketch, or describes some other project.
import type { PathMention } from '../../markdown/references/paths.ts';
import { isSourceFile } from './names.ts';
import type { ReferringFile } from './referring-file.ts';

/** Fewer paths than this say nothing about a whole file. */
const MIN_PATHS = 6;
const MOSTLY = 0.6;
const SELDOM = 0.3;
const NEARLY_ALL = 0.85;

/** The shares that are there: of the paths with a directory, and of the source files. */
type Shares = Record<'paths' | 'files', number | undefined>;

const surveys = new WeakMap<ReferringFile, Shares>();

/** How often the paths that a file spells out are there. Undefined when it has too few, or it is neither. */
export function recordOf(file: ReferringFile): 'mostly-true' | 'seldom-true' | undefined {
  const { paths } = sharesIn(file);
  if (paths === undefined) return undefined;
  if (paths >= MOSTLY) return 'mostly-true';
  return paths < SELDOM ? 'seldom-true' : undefined;
}

/** Whether nearly every file that the text names is there, so that it is not one that makes names up. */
export function namesRealFiles(file: ReferringFile): boolean {
  return (sharesIn(file).files ?? 0) >= NEARLY_ALL;
}

/** That a route, a tool's dotted file or a word of a command is missing says nothing about the text. */
export function isTelling({ form, rooted, path }: PathMention): boolean {
  return form !== 'word' && !rooted && !path.startsWith('.');
}

function sharesIn(file: ReferringFile): Shares {
  const shares = surveys.get(file) ?? survey(file);
  surveys.set(file, shares);
  return shares;
}

function survey(file: ReferringFile): Shares {
  const local = file.pathMentions.filter(isTelling);
  const shareOf = (some: readonly PathMention[]) =>
    some.length < MIN_PATHS ? undefined : some.filter(({ path }) => file.canFind(path)).length / some.length;
  return {
    paths: shareOf(local.filter(({ shape, path }) => shape !== 'unclear' && path.includes('/'))),
    files: shareOf(local.filter(({ form, path }) => form !== 'prose' && isSourceFile(path))),
  };
}
