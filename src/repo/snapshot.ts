import type { FileChange } from '../model/file-change.ts';
import { groupBy } from '../model/group-by.ts';
import { childOf, isFolded, isWithin, nameOf, parentOf, resolvePath } from '../model/repo-path.ts';
import { IgnoreRules } from './ignore-rules.ts';
import { namesByDirectory, pathsBelow } from './path-index.ts';
import { bytesAfter, decodeText } from './text.ts';

const MAX_LINK_HOPS = 8;
const MAX_PATH_LENGTH = 4096;

/** Where a snapshot gets its files. The paths that it is asked about pass through no link. */
export interface FileSource {
  files: readonly string[];
  submodules: readonly string[];
  deleted?: readonly string[];
  /** May also answer for an ignored file, which `files` leaves out. */
  read(path: string): Buffer | undefined;
  size(path: string): number | undefined;
  linkTarget(path: string): string | undefined;
}

/** A read-only view of a work tree, a commit or files in memory. It follows no link out of the repository. */
export class Snapshot {
  /** Sorted. Links are listed; ignored files and the insides of submodules are not. */
  readonly files: readonly string[];
  readonly submodules: readonly string[];
  /** The files that git's index has and the work tree lacks. */
  readonly deleted: readonly string[];
  private readonly source: FileSource;
  private readonly listed: ReadonlySet<string>;
  private readonly ignoreRules = new IgnoreRules((path) => this.localText(path));
  private readonly realPaths = new Map<string, string | undefined>();
  private directoryIndex?: Map<string, string[]>;
  private nameIndex?: Map<string, string[]>;

  constructor(source: FileSource) {
    this.source = source;
    this.listed = new Set(source.files);
    this.files = [...this.listed].sort();
    this.submodules = source.submodules;
    this.deleted = source.deleted ?? [];
  }

  /** Files in memory, from path to content. */
  static of(files: Record<string, string | { linkTo: string }>): Snapshot {
    const nothing = () => undefined;
    const empty = new Snapshot({
      files: [],
      submodules: [],
      read: nothing,
      size: nothing,
      linkTarget: nothing,
    });
    return empty.with(
      Object.entries(files).map(([path, content]) =>
        typeof content === 'string' ? { path, text: content } : { path, ...content },
      ),
    );
  }

  /** This snapshot as it would be after `changes`. */
  with(changes: readonly FileChange[]): Snapshot {
    if (changes.length === 0) return this;
    const byPath = new Map(changes.map((change) => [change.path, change]));
    const written = [...byPath.values()].filter((change) => !('remove' in change));
    const read = (path: string) => {
      const change = byPath.get(path);
      if (!change) return this.source.read(path);
      return 'text' in change ? bytesAfter(change, this.source.read(path)) : undefined;
    };
    return new Snapshot({
      files: [...this.files.filter((path) => !byPath.has(path)), ...written.map((change) => change.path)],
      submodules: this.submodules,
      deleted: this.deleted,
      read,
      size: (path) => (byPath.has(path) ? read(path)?.length : this.source.size(path)),
      linkTarget: (path) => {
        const change = byPath.get(path);
        if (!change) return this.source.linkTarget(path);
        return 'linkTo' in change ? change.linkTo : undefined;
      },
    });
  }

  /** Whether `path` is one of `files`, without following links. */
  lists(path: string): boolean {
    return this.listed.has(path);
  }

  isFile(path: string): boolean {
    const real = this.listedTarget(path);
    return real !== undefined && this.listed.has(real);
  }

  isDirectory(path: string): boolean {
    const real = this.listedTarget(path);
    return real !== undefined && this.directories().has(real);
  }

  exists(path: string): boolean {
    if (this.listed.has(path)) return true;
    const real = this.listedTarget(path);
    return real !== undefined && (this.listed.has(real) || this.directories().has(real));
  }

  /** Whether `path` goes through a listed link that loops or leaves the repository. */
  leadsOutside(path: string): boolean {
    return this.listedTarget(path) === undefined;
  }

  /** The names of the files and directories directly inside `directory`. */
  namesIn(directory: string): readonly string[] {
    const real = this.listedTarget(directory);
    return (real === undefined ? undefined : this.directories().get(real)) ?? [];
  }

  /** Every file at any depth below `directory`. */
  filesUnder(directory: string): readonly string[] {
    return pathsBelow(this.files, directory);
  }

  /** Every file with this base name. */
  filesNamed(name: string): readonly string[] {
    this.nameIndex ??= groupBy(this.files, nameOf);
    return this.nameIndex.get(name) ?? [];
  }

  bytes(path: string): Buffer | undefined {
    return this.isFile(path) ? this.localBytes(path) : undefined;
  }

  text(path: string): string | undefined {
    return this.isFile(path) ? this.localText(path) : undefined;
  }

  /** Like `bytes`, but also reads an ignored file that only this machine has. */
  localBytes(path: string): Buffer | undefined {
    const real = this.realPath(path);
    return real === undefined ? undefined : this.source.read(real);
  }

  localText(path: string): string | undefined {
    const bytes = this.localBytes(path);
    return bytes && decodeText(bytes).text;
  }

  /** In bytes, without reading the file. Answers for ignored files too. */
  size(path: string): number | undefined {
    const real = this.realPath(path);
    return real === undefined ? undefined : this.source.size(real);
  }

  /** The target as the link states it. */
  linkTarget(path: string): string | undefined {
    const directory = this.realPath(parentOf(path));
    return directory === undefined ? undefined : this.source.linkTarget(childOf(directory, nameOf(path)));
  }

  /** `path` with its links followed; it need not exist. Undefined for a loop or a way out of the repository. */
  realPath(path: string): string | undefined {
    if (path.length > MAX_PATH_LENGTH) return undefined;
    if (!this.realPaths.has(path)) this.realPaths.set(path, this.follow(path, 0));
    return this.realPaths.get(path);
  }

  /** Whether a `.gitignore` pattern covers `path`, tracked or not. End it with "/" to ask about a directory. */
  isIgnored(path: string): boolean {
    return this.ignoreRules.ignores(path);
  }

  /** Whether `path` may be there though it is not listed: git ignores it, or it lies in a submodule. */
  isOutOfSight(path: string): boolean {
    return this.isIgnored(path) || this.isInSubmodule(path);
  }

  /** True for the submodule's own directory too. */
  isInSubmodule(path: string): boolean {
    return this.submodules.some((submodule) => isWithin(path, submodule));
  }

  /** Like `realPath`, but it passes over a link that git ignores, and so need not ask the disk about every guess. */
  private listedTarget(path: string): string | undefined {
    if (path.length > MAX_PATH_LENGTH || !isFolded(path)) return this.realPath(path);
    let head = path;
    while (!this.directories().has(parentOf(head))) head = parentOf(head);
    return this.listed.has(head) ? this.realPath(path) : path;
  }

  private follow(path: string, hops: number): string | undefined {
    if (path === '') return '';
    const name = nameOf(path);
    const parent = hops === 0 ? this.realPath(parentOf(path)) : this.follow(parentOf(path), hops);
    if (parent === undefined) return undefined;
    if (name === '' || name === '.' || name === '..') return resolvePath(parent, name);
    const real = childOf(parent, name);
    const target = this.source.linkTarget(real);
    if (target === undefined) return real;
    if (hops >= MAX_LINK_HOPS || /^(\/|[a-z]:)/i.test(target)) return undefined;
    return this.follow(childOf(parent, target), hops + 1);
  }

  private directories(): Map<string, string[]> {
    return (this.directoryIndex ??= namesByDirectory(this.files, this.submodules));
  }
}
