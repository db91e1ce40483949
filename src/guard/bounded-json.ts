import { parseJsonObject, type JsonObject } from '../model/json.ts';
import { LimitError, MAX_JSON_VALUES } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = [0x22, 0x5c, 0x2c, 0x5b, 0x7b];

/** Undefined unless the text is a JSON object. No deadline can interrupt `JSON.parse`, so its work is counted first. */
export function parseBoundedObject(text: string): JsonObject | undefined {
  if (text.length > MAX_JSON_VALUES && hasTooManyValues(text))
    throw new LimitError('its JSON holds too many values');
  return parseJsonObject(text);
}

function hasTooManyValues(text: string): boolean {
  let values = 0;
  for (let index = 0; index < text.length && values <= MAX_JSON_VALUES; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = endOfString(text, index);
    else if (code === COMMA || code === BRACKET || code === BRACE) values++;
  }
  return values > MAX_JSON_VALUES;
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}
