import type { Nodes } from 'mdast';
import { CONFIG_PATH } from '../model/layout.ts';
import { code, formatNumber } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';
import { perSnapshot } from '../repo/per-snapshot.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { parseDocument, type Document } from './document.ts';

/** Over all the files of a snapshot. Memory goes with this more than with their size. */
const MAX_NODES = 1_000_000;

const caches = perSnapshot(() => ({ documents: new Map<string, Document>(), nodes: 0 }));

/** Parses a file once, however many readers it has. An absent file is an empty document. */
export function documentAt(snapshot: Snapshot, path: string): Document {
  const cache = caches(snapshot);
  const known = cache.documents.get(path);
  if (known) return known;
  const document = parseDocument(path, snapshot.localBytes(path) ?? '');
  cache.documents.set(path, document);
  cache.nodes += countNodes(document.tree);
  if (cache.nodes <= MAX_NODES) return document;
  throw new UserError(
    `With ${path}, the instruction files have more than the ${formatNumber(MAX_NODES)} Markdown elements that agents-init holds.`,
    `Move data out of them, or list those that are not the project's policy under \`ignore\` in ${code(CONFIG_PATH)}.`,
  );
}

function countNodes(node: Nodes): number {
  const children: readonly Nodes[] = 'children' in node ? node.children : [];
  return children.reduce((sum, child) => sum + countNodes(child), 1);
}
