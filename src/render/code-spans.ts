export interface Span {
  text: string;
  isCode: boolean;
}

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs;

/** Splits a message at the code spans that `code()` made. */
export function splitCodeSpans(message: string): Span[] {
  const spans: Span[] = [];
  let at = 0;
  for (const { 0: whole, 2: inside = '', index } of message.matchAll(CODE_SPAN)) {
    spans.push({ text: message.slice(at, index), isCode: false });
    spans.push({ text: inside.replace(/^ (.+) $/s, '$1'), isCode: true });
    at = index + whole.length;
  }
  spans.push({ text: message.slice(at), isCode: false });
  return spans.filter(({ text }) => text !== '');
}
