import { nameOf, parentOf } from '../../model/repo-path.ts';
import { cached, lazy } from '../lazy.ts';
import { UNKNOWN, UNKNOWN_OUTPUT, type Output } from '../unknown.ts';
import { pathIn } from '../world/paths.ts';
import type { Details, Kind, World } from '../world/world.ts';

const MAX_LINK_HOPS = 32;

type Change = { kind: 'file'; content: Output } | { kind: 'link'; target: string } | { kind?: 'directory' };

/** The disk as it would be at this point of the call: the world, plus what earlier commands did to it. */
export class Files {
  private readonly world: World;
  private readonly changes = new Map<string, Change>();
  private readonly changedNames = new Map<string, Set<string>>();

  constructor(world: World) {
    this.world = world;
  }

  /** Follows links and folds "..". A link at the very end is kept if `keepLastLink`. The path need not exist. */
  resolve(path: string, keepLastLink = false): string {
    if (!path.startsWith('/')) return UNKNOWN;
    const pending = path.split('/').reverse();
    let real = '';
    for (let hops = 0, name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '..' && nameOf(real).includes(UNKNOWN)) return UNKNOWN;
      if (name === '..') real = parentOf(real);
      if (name === '' || name === '.' || name === '..') continue;
      real = `${real}/${this.storedName(real, name)}`;
      if (this.kind(real) !== 'link' || (keepLastLink && pending.length === 0)) continue;
      const target = this.linkTarget(real);
      if (++hops > MAX_LINK_HOPS || target.startsWith(UNKNOWN)) return UNKNOWN;
      pending.push(...target.split('/').reverse());
      real = target.startsWith('/') ? '' : parentOf(real);
    }
    return real || '/';
  }

  kind(path: string): Kind | undefined {
    const change = this.changes.get(path);
    if (change) return change.kind;
    return path.startsWith('/') && !this.hidesDisk(path) ? this.world.kind(path) : undefined;
  }

  entries(directory: string): ReadonlyMap<string, Kind> {
    const onDisk = this.hidesDisk(directory) ? new Map<string, Kind>() : this.world.entries(directory);
    const changed = this.changedNames.get(directory);
    if (!changed) return onDisk;
    const entries = new Map(onDisk);
    for (const name of changed) {
      const kind = this.kind(pathIn(directory, name));
      if (kind) entries.set(name, kind);
      else entries.delete(name);
    }
    return entries;
  }

  /** The content as it is now, whatever is written later. */
  content(path: string): Output {
    const change = this.changes.get(path);
    if (change) return change.kind === 'file' ? change.content : UNKNOWN_OUTPUT;
    return this.kind(path) === 'file' ? lazy(() => this.world.text(path) ?? UNKNOWN) : UNKNOWN_OUTPUT;
  }

  /** What this call has written is newer than anything on disk, and nothing else is known of it. */
  details(path: string): Partial<Details> {
    if (!this.kind(path)) return {};
    return this.changes.has(path) ? { modified: Date.now() } : (this.world.details(path) ?? {});
  }

  isWritten(path: string): boolean {
    return this.changes.get(path)?.kind === 'file';
  }

  written(): string[] {
    return [...this.changes.keys()].filter((path) => this.isWritten(path));
  }

  write(path: string, content: Output): void {
    this.add(path, { kind: 'file', content: lazy(content) });
  }

  link(path: string, target: string): void {
    this.add(path, { kind: 'link', target });
  }

  makeDirectory(path: string): void {
    if (path !== '' && !this.kind(path)) this.add(path, { kind: 'directory' });
  }

  remove(path: string): void {
    for (const name of this.changedNames.get(path) ?? []) this.remove(pathIn(path, name));
    this.record(path, {});
  }

  private add(path: string, change: Change): void {
    this.makeDirectory(parentOf(path));
    this.record(path, change);
  }

  private record(path: string, change: Change): void {
    if (!path.startsWith('/')) return;
    this.changes.set(path, change);
    for (let child = path; child.length > 1; child = parentOf(child)) {
      const names = cached(this.changedNames, parentOf(child) || '/', () => new Set<string>());
      if (names.has(nameOf(child))) break;
      names.add(nameOf(child));
    }
  }

  /** Nothing of the disk is left in a directory that was removed or newly made. */
  private hidesDisk(path: string): boolean {
    if (this.changes.size === 0) return false;
    for (let at = path; at !== ''; at = parentOf(at)) if (this.changes.has(at)) return true;
    return false;
  }

  private linkTarget(path: string): string {
    const change = this.changes.get(path);
    return change?.kind === 'link' ? change.target : this.world.linkTarget(path);
  }

  /** On a disk that ignores case, the spelling that git and the rules know. */
  private storedName(directory: string, name: string): string {
    const { ignoresCase, checkouts } = this.world;
    const inCheckout = () => checkouts.some(({ root }) => directory.length >= root.length);
    if (!ignoresCase || !inCheckout()) return name;
    const entries = this.entries(directory);
    const folded = name.toLowerCase();
    return entries.has(name)
      ? name
      : ([...entries.keys()].find((entry) => entry.toLowerCase() === folded) ?? name);
  }
}
