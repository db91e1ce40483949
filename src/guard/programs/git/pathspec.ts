import { posix } from 'node:path';
import { literalPrefix, matchesPattern } from '../../../model/path-pattern.ts';
import { isWithin } from '../../../model/repo-path.ts';
import { globMatcher } from '../../shell/glob.ts';
import type { Concern } from '../../trace/watchlist.ts';
import { isKnown, UNKNOWN } from '../../unknown.ts';
import { below, locate, pathIn } from '../../world/paths.ts';
import type { GitState } from '../../world/world.ts';
import type { GitCall } from './subcommand.ts';

/** The whole work tree, wherever git is run. */
export const EVERYTHING = [':/'];

/** As in `:(exclude)docs` and `:!docs`. */
const MAGIC_AND_PATH = /^(:\([^)]*\)|:[/!^]*:?)?(.*)$/s;

/** The files that a git command names. Its paths are relative to the checkout's root. */
export class Pathspec {
  readonly included: string[] = [];
  private readonly call: GitCall;
  private readonly tests: { matches: (path: string) => boolean; excludes: boolean }[] = [];

  constructor(call: GitCall, words: readonly string[]) {
    this.call = call;
    for (const word of words) this.add(word);
    if (this.tests.length > 0 && this.tests.every(({ excludes }) => excludes)) this.add(':/');
  }

  matches(path: string): boolean {
    const matching = this.tests.filter(({ matches }) => matches(path));
    return matching.length > 0 && !matching.some(({ excludes }) => excludes);
  }

  /** Named outright, and not through a directory or wildcard. */
  namedFiles(): string[] {
    const isFile = (path: string) => this.call.process.trace.files.kind(this.absolute(path)) !== 'directory';
    return this.included.filter((path) => !/[*?]/.test(path) && isFile(path) && this.matches(path));
  }

  /** What to ask git about: as little as holds every watched file that is named. Empty when there can be none. */
  watchedPatterns(concern: Concern): string[] {
    const { process, checkout } = this.call;
    const { watchlist, files } = process.trace;
    if (!process.filesCount) return [];
    const patterns = this.included
      .map(literalPrefix)
      .flatMap((top) =>
        watchlist
          .near(concern, pathIn(checkout.root, top))
          .map((pattern) => (isWithin(literalPrefix(pattern), top) ? pattern : top)),
      );
    const mayMatter = (pattern: string) => {
      const start = this.absolute(literalPrefix(pattern));
      return (
        files.kind(start) === 'directory' ||
        (files.kind(start) !== undefined && watchlist.covers(concern, start))
      );
    };
    return [...new Set(patterns)].filter(mayMatter);
  }

  /** The watched files among those named that git reports in one of `states`. */
  watched(concern: Concern, states: readonly GitState[]): string[] {
    const patterns = this.watchedPatterns(concern);
    return this.keepWatched(
      concern,
      states.flatMap((state) => this.call.checkout.filesIn(state, patterns)),
    );
  }

  keepWatched(concern: Concern, paths: readonly string[]): string[] {
    return paths.filter(
      (path) => this.matches(path) && this.call.process.trace.watchlist.covers(concern, this.absolute(path)),
    );
  }

  /** Files that earlier commands of this call wrote, of which git knows nothing yet. */
  writtenEarlier(concern: Concern): string[] {
    const { root } = this.call.checkout;
    const inside = this.call.process.trace.files.written().filter((path) => isWithin(path, root));
    return this.keepWatched(
      concern,
      inside.map((path) => below(root, path)),
    );
  }

  absolute(path: string): string {
    return pathIn(this.call.checkout.root, path);
  }

  private add(word: string): void {
    const [, magic = '', written = ''] = MAGIC_AND_PATH.exec(word) ?? [];
    const { process, checkout } = this.call;
    const start = /\/|top/.test(magic) ? checkout.root : process.resolve('.');
    const absolute = isKnown(written)
      ? process.resolve(written.startsWith('/') ? written : posix.join(start, written), true)
      : UNKNOWN;
    const path = locate(process.trace.world, absolute)?.path;
    const excludes = /[!^]|exclude/.test(magic);
    const glob = magic.includes('glob')
      ? (file: string) => matchesPattern(path ?? '', file)
      : globMatcher(path ?? '');
    this.tests.push({
      excludes,
      matches: (file) => path !== undefined && (isWithin(file, path) || glob(file)),
    });
    if (path !== undefined && !excludes) this.included.push(path);
  }
}
