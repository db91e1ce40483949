// A name that history never saw is judged by the company it keeps. Among true paths it has gone stale; among
// others that lead nowhere it is part of a sketch, or describes some other project.
import type { PathMention } from '../../markdown/references/paths.ts';
import { groupBy } from '../../model/group-by.ts';
import { parentOf } from '../../model/repo-path.ts';
import { extensionOf } from './names.ts';
import { firstExisting, pathsEndingIn } from './places.ts';
import type { ReferringFile } from './referring-file.ts';

/** Fewer paths than this say nothing about a whole file. */
const MIN_PATHS = 6;
const MIN_TRUE_ENTRIES = 2;
const MOSTLY = 0.6;
const SELDOM = 0.3;
/** Emphasis, brackets and the edge of a table. */
const DECORATION = /^[\s*_`|[]{0,12}$/;

interface Company {
  /** How often the paths that the file spells out are there. Undefined when it has too few, or it is neither. */
  record: 'mostly-true' | 'seldom-true' | undefined;
  /** The entries of trees, lists and tables whose other entries are mostly there. */
  amongTrueEntries: ReadonlySet<PathMention>;
}

const companies = new WeakMap<ReferringFile, Company>();

export function companyIn(file: ReferringFile): Company {
  const company = companies.get(file) ?? survey(file);
  companies.set(file, company);
  return company;
}

function survey({ pathMentions, text, homes, snapshot }: ReferringFile): Company {
  const isThere = (path: string) =>
    firstExisting(snapshot, homes, path) !== undefined || pathsEndingIn(snapshot, path).length > 0;
  const local = pathMentions.filter(
    ({ form, rooted, path }) => form !== 'word' && !rooted && !path.startsWith('.'),
  );
  const speltOut = local.filter(({ shape, path }) => shape !== 'unclear' && path.includes('/'));
  const listings = groupBy(
    local.filter((mention) => isEntry(mention, text)),
    listingOf,
  );
  return {
    record: recordOf(speltOut.filter(({ path }) => isThere(path)).length, speltOut.length),
    amongTrueEntries: new Set([...listings.values()].flatMap((entries) => trusted(entries, isThere))),
  };
}

function recordOf(found: number, all: number): Company['record'] {
  if (all < MIN_PATHS) return undefined;
  if (found >= all * MOSTLY) return 'mostly-true';
  return found < all * SELDOM ? 'seldom-true' : undefined;
}

/** A line of a tree, or the first words of a list item or table row. */
function isEntry({ form, passage, start }: PathMention, source: string): boolean {
  return form === 'tree' || DECORATION.test(source.slice(passage.start, start));
}

function listingOf({ form, passage }: PathMention) {
  return form === 'tree' ? passage : passage.leads[0];
}

/** A tree shows whatever is there. A list may mix in what a program makes, so there an entry needs others of its kind. */
function trusted(entries: readonly PathMention[], isThere: (path: string) => boolean): PathMention[] {
  const found = entries.filter(({ path }) => isThere(path));
  if (found.length < Math.max(MIN_TRUE_ENTRIES, entries.length * MOSTLY)) return [];
  const kindOf = ({ shape, path }: PathMention) => (shape === 'file' ? extensionOf(path) : shape);
  const kinds = new Set(found.map(kindOf));
  return entries.filter(
    (entry) => (entry.form === 'tree' || kinds.has(kindOf(entry))) && isThere(parentOf(entry.path)),
  );
}
