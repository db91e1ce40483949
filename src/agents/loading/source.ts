import { documentAt } from '../../markdown/document-cache.ts';
import { readFrontMatter, type FrontMatter } from '../../markdown/front-matter.ts';
import { findMentions, MENTION, type Mention } from '../../markdown/mentions.ts';
import { UserError } from '../../model/user-error.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { decodeText, type Encoding } from '../../repo/text.ts';

const MAX_SOURCE_MEGABYTES = 32;

/** A file that an agent may be sent. Each is read once, however many agents and start directories are tried. */
export class Source {
  /** With links followed. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly text: string;
  readonly encoding: Encoding;
  private readonly snapshot: Snapshot;
  private knownMentions?: Mention[];
  private knownFrontMatter?: FrontMatter;

  constructor(snapshot: Snapshot, path: string, bytes: Buffer) {
    this.snapshot = snapshot;
    this.path = path;
    this.bytes = bytes;
    ({ text: this.text, encoding: this.encoding } = decodeText(bytes));
  }

  get frontMatter(): FrontMatter {
    return (this.knownFrontMatter ??= readFrontMatter(this.text));
  }

  get mentions(): readonly Mention[] {
    return (this.knownMentions ??=
      isMarkdown(this.path) && this.text.search(MENTION) >= 0
        ? findMentions(documentAt(this.snapshot, this.path))
        : []);
  }
}

const sources = perSnapshot(() => new Map<string, Source | undefined>());

/** Answers for ignored files too, since an import reaches them. */
export function sourceAt(snapshot: Snapshot, path: string): Source | undefined {
  const known = sources(snapshot);
  if (!known.has(path)) known.set(path, readSource(snapshot, path));
  return known.get(path);
}

export function isMarkdown(path: string): boolean {
  return /\.(md|mdc|markdown)$/i.test(path);
}

function readSource(snapshot: Snapshot, path: string): Source | undefined {
  const real = snapshot.realPath(path);
  if (real === undefined) return undefined;
  if (real !== path) return sourceAt(snapshot, real);
  if ((snapshot.size(path) ?? 0) > MAX_SOURCE_MEGABYTES * 1024 ** 2) {
    throw new UserError(
      `${path} would be sent to an agent, and is larger than the ${MAX_SOURCE_MEGABYTES} MB that agents-init reads.`,
      'Shorten or move the file, or take out the import of it.',
    );
  }
  const bytes = snapshot.localBytes(path);
  return bytes && new Source(snapshot, path, bytes);
}
