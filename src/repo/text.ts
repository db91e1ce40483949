import { isUtf8 } from 'node:buffer';

/** `unknown` is a legacy code page or binary data: its text is a best effort and must never be written back. */
export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be' | 'unknown';

export interface DecodedText {
  /** Without a byte-order mark, and with the line ends of the file. */
  text: string;
  encoding: Encoding;
}

const BOM = '\uFEFF';

export function decodeText(bytes: Buffer): DecodedText {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8') return { text: bytes.toString(), encoding };
  const label = encoding.startsWith('utf-16') ? encoding : 'utf-8';
  return { text: new TextDecoder(label).decode(bytes), encoding };
}

export function encodeText(text: string, encoding: Exclude<Encoding, 'unknown'>): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-8-bom') return Buffer.from(BOM + text);
  const bytes = Buffer.from(BOM + text, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The bytes of a file's new text, in the encoding that the file has now. */
export function bytesAfter(
  { text, asPlainUtf8 }: { text: string; asPlainUtf8?: true },
  current: Buffer | undefined,
): Buffer {
  const encoding = current && !asPlainUtf8 ? encodingOf(current) : 'utf-8';
  return encodeText(text, encoding === 'unknown' ? 'utf-8' : encoding);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** The 1-based line and column of an offset. */
export function positionAt(text: string, offset: number): { line: number; column: number } {
  const lines = linesOf(text.slice(0, offset));
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 3);
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  if (!isUtf8(bytes) || bytes.includes(0)) return 'unknown';
  return start === 'efbbbf' ? 'utf-8-bom' : 'utf-8';
}
