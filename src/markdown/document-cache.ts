import { perSnapshot } from '../repo/per-snapshot.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { parseDocument, type Document } from './document.ts';

const documents = perSnapshot(() => new Map<string, Document>());

/** Parses a file once, however many readers it has. An absent file is an empty document. */
export function documentAt(snapshot: Snapshot, path: string): Document {
  const known = documents(snapshot);
  const document = known.get(path) ?? parseDocument(path, snapshot.localBytes(path) ?? '');
  known.set(path, document);
  return document;
}
