import type { FileChange } from '../model/file-change.ts';
import { HOME_DIRECTORY } from '../model/layout.ts';
import { childOf, isWithin, nameOf, parentOf } from '../model/repo-path.ts';
import { UserError } from '../model/user-error.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { decodeText } from '../repo/text.ts';

/** Changes that have been decided and not yet made. Each step sees the repository as the earlier ones leave it. */
export class Plan {
  readonly before: Snapshot;
  /** Sentences for the user: what was left out, what stays uncovered and what is still to do. */
  readonly notes: string[] = [];
  private readonly byPath = new Map<string, FileChange>();
  private readonly originals = new Map<string, Buffer | undefined>();
  private planned: Snapshot | undefined;

  constructor(before: Snapshot) {
    this.before = before;
  }

  get after(): Snapshot {
    return (this.planned ??= this.before.with(this.changes));
  }

  /** Only what differs from the repository, by real path. */
  get changes(): FileChange[] {
    return [...this.byPath.values()];
  }

  /** The file as it was when the plan first touched it. */
  original(path: string): Buffer | undefined {
    if (!this.originals.has(path)) this.originals.set(path, this.before.localBytes(path));
    return this.originals.get(path);
  }

  /** Text is written through links, so a linked AGENTS.md stays a link. */
  add(...changes: readonly FileChange[]): void {
    const resolved = changes.map((change) => ({ ...change, path: this.destinationOf(change) }));
    for (const change of resolved) {
      if (this.isAlreadySo(change)) this.byPath.delete(change.path);
      else this.byPath.set(change.path, change);
    }
    if (changes.length > 0) this.planned = undefined;
  }

  private destinationOf(change: FileChange): string {
    const real = this.after.realPath('text' in change ? change.path : parentOf(change.path));
    if (real === undefined) {
      throw new UserError(
        `${change.path} is behind a link that loops or leads out of the repository, so nothing was written.`,
        'Replace the link with a file or directory of its own, then run this again.',
      );
    }
    return 'text' in change ? real : childOf(real, nameOf(change.path));
  }

  private isAlreadySo(change: FileChange): boolean {
    const link = this.before.linkTarget(change.path);
    if ('linkTo' in change) return link === change.linkTo;
    const bytes = this.original(change.path);
    if ('remove' in change) return link === undefined && bytes === undefined;
    if (!bytes) return false;
    const { text, encoding } = decodeText(bytes);
    const isSameText = text.replaceAll('\r\n', '\n') === change.text.replaceAll('\r\n', '\n');
    if (isSameText && (encoding === 'utf-8' || !change.asPlainUtf8)) return true;
    refuseToGarble(change, bytes);
    return false;
  }
}

/** Text in an unknown encoding cannot be written back. Our own files are made anew, so they lose nothing. */
export function refuseToGarble(
  { path, asPlainUtf8 }: { path: string; asPlainUtf8?: true },
  current: Buffer,
): void {
  const isMadeAnew = asPlainUtf8 && isWithin(path, HOME_DIRECTORY);
  if (isMadeAnew || decodeText(current).encoding !== 'unknown') return;
  throw new UserError(
    `${path} is neither UTF-8 nor UTF-16, and rewriting it would garble it, so nothing was written.`,
    'Save it as UTF-8, then run this again.',
  );
}
