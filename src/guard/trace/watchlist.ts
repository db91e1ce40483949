import { literalPrefix, matchesPattern, reachesInto } from '../../model/path-pattern.ts';
import { isWithin, parentOf } from '../../model/repo-path.ts';
import { cached } from '../lazy.ts';
import { isListed } from '../table.ts';
import { below, locate, pathIn } from '../world/paths.ts';
import type { Kind, World } from '../world/world.ts';
import type { Files } from './files.ts';

/** `write` is create, modify and delete. */
export type Concern = 'read' | 'write' | 'stage';

export type WatchedPatterns = Record<Concern, readonly string[]>;

/** Installed, cached or built, and often huge. A rule reaches into one only by naming it. */
const BYPRODUCTS =
  '.git node_modules .venv venv .tox __pycache__ .pytest_cache .mypy_cache .ruff_cache .next .turbo .terraform .DS_Store';

/** A listing names everything up to this many entries, and from then on only what is watched. */
export const FULL_LISTING_ENTRIES = 2000;

export interface Entry {
  path: string;
  kind: Kind;
}

/** The paths that some rule cares about. Walks go only where these lead, so a repository's size hardly matters. */
export class Watchlist {
  private readonly world: World;
  private readonly files: Files;
  private readonly patterns: WatchedPatterns;
  private readonly patternsByDirectory = new Map<string, readonly string[]>();

  constructor(world: World, files: Files, patterns: WatchedPatterns) {
    this.world = world;
    this.files = files;
    this.patterns = patterns;
  }

  covers(concern: Concern, path: string): boolean {
    return this.matchesAny(this.patterns[concern], path);
  }

  isWatched(path: string): boolean {
    return this.matchesAny(this.patternsIn(parentOf(path)), path);
  }

  /** The patterns that could match `path` or something below it. */
  near(concern: Concern, path: string): string[] {
    const place = locate(this.world, path);
    return place ? this.patterns[concern].filter((pattern) => reachesInto(pattern, place.path)) : [];
  }

  /** The watched files and links at or below `path`. */
  filesUnder(concern: Concern, path: string): string[] {
    const inner = this.world.checkouts
      .map(({ root }) => root)
      .filter((root) => path === '/' || isWithin(root, path));
    const found = new Set<string>();
    for (const top of new Set([path, ...inner])) {
      const root = locate(this.world, top)?.checkout.root ?? '';
      for (const [start, patterns] of groupByStart(this.near(concern, top), below(root, top))) {
        const kind = this.files.kind(pathIn(root, start));
        if (kind) this.collect(root, { path: start, kind }, patterns, found);
      }
    }
    return [...found];
  }

  /** What is below `directory`, parents first. `enter` may keep the listing out of a directory. */
  listing(directory: string, enter: (entry: Entry) => boolean = () => true): Entry[] {
    const found: Entry[] = [];
    const visit = (parent: string) => {
      const patterns = locate(this.world, parent) ? this.patternsIn(parent) : [];
      if (found.length >= FULL_LISTING_ENTRIES && patterns.length === 0) return;
      for (const [name, kind] of this.files.entries(parent)) {
        const entry = { path: pathIn(parent, name), kind };
        if (
          found.length < FULL_LISTING_ENTRIES ||
          kind === 'directory' ||
          this.matchesAny(patterns, entry.path)
        )
          found.push(entry);
        if (kind === 'directory' && enter(entry) && !isByproduct(name, patterns)) visit(entry.path);
      }
    };
    visit(directory);
    return found;
  }

  /** Shortens a long list as `listing` does. `before` items have been kept already. */
  thinOut<Item>(items: readonly Item[], pathOf: (item: Item) => string, before = 0): Item[] {
    return items.filter(
      (item, index) => before + index < FULL_LISTING_ENTRIES || this.isWatched(pathOf(item)),
    );
  }

  /** Of hundreds of patterns, few can match in any one directory. Each narrows down those of its parent. */
  private patternsIn(directory: string): readonly string[] {
    return cached(this.patternsByDirectory, directory, () => {
      const place = locate(this.world, directory);
      if (!place || place.path === '') return Object.values(this.patterns).flat();
      return this.patternsIn(parentOf(directory)).filter((pattern) => reachesInto(pattern, place.path));
    });
  }

  private matchesAny(patterns: readonly string[], path: string): boolean {
    const place = locate(this.world, path);
    return place !== undefined && patterns.some((pattern) => matchesPattern(pattern, place.path));
  }

  private collect(
    root: string,
    { path, kind }: Entry,
    candidates: readonly string[],
    found: Set<string>,
  ): void {
    if (kind !== 'directory') {
      if (candidates.some((pattern) => matchesPattern(pattern, path))) found.add(pathIn(root, path));
      return;
    }
    const patterns = candidates.filter((pattern) => reachesInto(pattern, path));
    if (patterns.length === 0) return;
    this.files.entries(pathIn(root, path)).forEach((childKind, name) => {
      const child = { path: path === '' ? name : `${path}/${name}`, kind: childKind };
      if (childKind !== 'directory' || !isByproduct(name, patterns))
        this.collect(root, child, patterns, found);
    });
  }
}

export function isByproduct(name: string, patterns: readonly string[]): boolean {
  return isListed(BYPRODUCTS, name) && !patterns.some((pattern) => pattern.split('/').includes(name));
}

/** A walk for a pattern starts at its literal part, or at `top` if that is deeper. */
function groupByStart(patterns: readonly string[], top: string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const pattern of patterns) {
    const prefix = literalPrefix(pattern);
    const start = isWithin(prefix, top) ? prefix : top;
    groups.set(start, [...(groups.get(start) ?? []), pattern]);
  }
  return groups;
}
