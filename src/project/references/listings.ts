// Names that a text gives together: the lines of a tree, the entries of a list or table, or a run such as `a/`, `b/`.
import type { PathMention } from '../../markdown/references/paths.ts';
import { groupBy } from '../../model/group-by.ts';
import { parentOf } from '../../model/repo-path.ts';
import { isTelling } from './company.ts';
import { extensionOf } from './names.ts';
import { firstExisting } from './places.ts';
import type { ReferringFile } from './referring-file.ts';

/** Emphasis, brackets and the edge of a table. */
const DECORATION = /^[\s*_`|[]{0,12}$/;
/** What stands between the code spans of a run. */
const SEPARATOR = /^`(?:[,、，] ?|,? and )`$/;
/** So many of a listing's entries, as a count and as a share, must be there for it to be believed. */
const ENOUGH = [
  { count: 2, share: 0.6 },
  { count: 3, share: 0.5 },
];
/** So many must be in one directory for the rest to be meant there too. */
const NEARLY_ALL = { count: 3, share: 0.75 };

interface Listing {
  entries: readonly PathMention[];
  /** The kinds of entry that are there. Empty when too few are. */
  trueKinds?: ReadonlySet<string>;
  /** The directories that hold nearly all the entries, nearest first. */
  homes?: readonly string[];
}

const listings = new WeakMap<ReferringFile, Map<PathMention, Listing>>();

/**
 * Whether the names listed with `mention` show that it should be in `base`. A list may mix in what a program makes, so
 * an entry needs others of its kind. A name that exists elsewhere needs nearly all the others to be in `base`.
 */
export function isMissingFromListing(mention: PathMention, file: ReferringFile, base: string): boolean {
  const listing = listingWith(mention, file);
  if (!listing) return false;
  if (file.canFind(mention.path)) return homeOfListing(mention, file) === base;
  listing.trueKinds ??= trueKindsOf(listing, file);
  return listing.trueKinds.has(kindOf(mention)) && file.canFind(parentOf(mention.path));
}

/** The directory that holds nearly all that is listed with `mention`. */
export function homeOfListing(mention: PathMention, file: ReferringFile): string | undefined {
  const listing = listingWith(mention, file);
  if (!listing) return undefined;
  listing.homes ??= [...file.topicsAt(listing.entries[0] ?? mention), ...file.homes].filter((base) => {
    const found = listing.entries.filter(({ path }) => firstExisting(file.snapshot, [base], path));
    return reaches(NEARLY_ALL, found, listing);
  });
  return listing.homes[0];
}

function trueKindsOf(listing: Listing, file: ReferringFile): Set<string> {
  const found = listing.entries.filter(({ path }) => file.canFind(path));
  return new Set(ENOUGH.some((bar) => reaches(bar, found, listing)) ? found.map(kindOf) : []);
}

function reaches({ count, share }: typeof NEARLY_ALL, found: readonly PathMention[], { entries }: Listing) {
  return found.length >= Math.max(count, entries.length * share);
}

function kindOf({ form, shape, path }: PathMention): string {
  if (form === 'tree') return form;
  return shape === 'file' ? extensionOf(path) : shape;
}

function listingWith(mention: PathMention, file: ReferringFile): Listing | undefined {
  const byEntry = listings.get(file) ?? listingsIn(file);
  listings.set(file, byEntry);
  return byEntry.get(mention);
}

function listingsIn({ pathMentions, text }: ReferringFile): Map<PathMention, Listing> {
  const names = pathMentions.filter(isTelling);
  const lines = groupBy(
    names.filter((mention) => startsLine(mention, text)),
    ({ form, passage }) => (form === 'tree' ? passage : passage.leads[0]),
  );
  const byEntry = new Map<PathMention, Listing>();
  for (const entries of [...runsOf(names, text), ...lines.values()]) {
    const listing = { entries };
    for (const entry of entries) byEntry.set(entry, listing);
  }
  return byEntry;
}

/** A line of a tree, or the first words of a list item or table row. */
function startsLine({ form, passage, start }: PathMention, source: string): boolean {
  return form === 'tree' || DECORATION.test(source.slice(passage.start, start));
}

function runsOf(mentions: readonly PathMention[], source: string): PathMention[][] {
  const runs: PathMention[][] = [];
  for (const mention of mentions) {
    const run = runs.at(-1) ?? [];
    const previous = run.at(-1);
    if (previous && SEPARATOR.test(source.slice(previous.end, mention.start))) run.push(mention);
    else runs.push([mention]);
  }
  return runs.filter((run) => run.length > 1);
}
