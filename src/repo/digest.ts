import { createHash } from 'node:crypto';

export function sha256(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The same on a checkout where git has converted the line ends. */
export function textDigest(text: string): string {
  return sha256(text.replaceAll('\r\n', '\n'));
}
