import type { FileChange } from '../model/file-change.ts';
import type { Finding, TextEdit } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { decodeText, encodeText } from '../repo/text.ts';

type Editable = Finding & { fix: TextEdit };

export interface Edits {
  changes: FileChange[];
  fixed: { file: string; line: number; from: string; to: string }[];
  /** Files that were left alone, because writing them back would alter other bytes. */
  unwritable: string[];
}

/** The new text of each file that findings have edits for. Of two edits that overlap, only the first is made. */
export function planEdits(snapshot: Snapshot, findings: readonly Finding[]): Edits {
  const editable = findings.filter((finding): finding is Editable => typeof finding.fix === 'object');
  const edits: Edits = { changes: [], fixed: [], unwritable: [] };
  for (const [path, inFile] of groupBy(editable, ({ file }) => file)) {
    const text = losslessText(snapshot.localBytes(path));
    if (text === undefined) {
      edits.unwritable.push(path);
      continue;
    }
    const made = withoutOverlaps(inFile);
    edits.changes.push({ path, text: applyEdits(text, made) });
    for (const { line, fix } of made) {
      edits.fixed.push({ file: path, line, from: text.slice(fix.start, fix.end), to: fix.text });
    }
  }
  return edits;
}

function losslessText(bytes: Buffer | undefined): string | undefined {
  if (!bytes) return undefined;
  const { text, encoding } = decodeText(bytes);
  return encoding !== 'unknown' && encodeText(text, encoding).equals(bytes) ? text : undefined;
}

function withoutOverlaps(findings: readonly Editable[]): Editable[] {
  const kept: Editable[] = [];
  for (const finding of findings.toSorted((a, b) => a.fix.start - b.fix.start)) {
    const last = kept.at(-1)?.fix;
    if (!last || (finding.fix.start >= last.end && finding.fix.start > last.start)) kept.push(finding);
  }
  return kept;
}

function applyEdits(text: string, findings: readonly Editable[]): string {
  let edited = '';
  let copiedUpTo = 0;
  for (const { fix } of findings) {
    edited += text.slice(copiedUpTo, fix.start) + fix.text;
    copiedUpTo = fix.end;
  }
  return edited + text.slice(copiedUpTo);
}
