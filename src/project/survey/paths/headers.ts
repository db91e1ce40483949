import type { Snapshot } from '../../../repo/snapshot.ts';
import { decodeText } from '../../../repo/text.ts';

const HEADER_BYTES = 3000;

const PREAMBLE = /\s+|#!.*|<\?(?:php|xml.*)|["']use \w+["'];?/.source;
const BLOCK_COMMENT = /\/\*[^]*?(?:\*\/|$)|<!--[^]*?(?:-->|$)|"""[^]*?(?:"""|$)/.source;
const LINE_COMMENT = /(?:\/\/|#|--|;).*/.source;
const CODE_HEADER = new RegExp(`^(?:${PREAMBLE}|${BLOCK_COMMENT}|${LINE_COMMENT})*`);
const MARKDOWN_HEADER = /^(?:\s+|<!--[^]*?-->)*/;

/** A line that speaks of the file itself, not of something that the file generates. */
const ABOUT_ITSELF =
  /^[^a-z\n]*(?:(?:warning|note|important|attention)[^a-z\n]+)?(?:(?:(?:this|the following) )?(?:file|code|module|class|document) (?:is |was |has been )?|this is (?:an? )?)?(?:(?:auto(?:matically)?|machine)[ -]?)?(?:generated|do not (?:edit|modify))\b/im;
const HANDS_OFF =
  /(do not|don't|never) (hand-|manually )?(edit|modify|change|touch)|@generated|auto(matically)?[ -]?generated|be (overwritten|lost)/i;
const YOURS_TO_EDIT = /(safe|free) to (edit|modify|change)|(can|may) (be )?(safely )?(edit|modif)|edit as/i;

/** The comments that open a file. Text further down may be a generator's template. */
export function headerOf(snapshot: Snapshot, file: string): string {
  const { text } = decodeText(snapshot.bytes(file)?.subarray(0, HEADER_BYTES) ?? Buffer.of());
  return (/\.mdx?$/.test(file) ? MARKDOWN_HEADER : CODE_HEADER).exec(text)?.[0] ?? '';
}

/** Also true of scaffolding, which is generated once and then edited. */
export function mentionsGenerator(header: string): boolean {
  return /generated/i.test(header) && ABOUT_ITSELF.test(header) && !YOURS_TO_EDIT.test(header);
}

export function forbidsEditing(header: string): boolean {
  return mentionsGenerator(header) && HANDS_OFF.test(header);
}
