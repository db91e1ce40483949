import { isJsonObject, type JsonObject } from '../model/json.ts';
import { attempt } from './world/read-file.ts';

/** Undefined unless the text is a JSON object. */
export function parseObject(text: string): JsonObject | undefined {
  const value = attempt((): unknown => JSON.parse(text.replace(/^\uFEFF/, '')));
  return isJsonObject(value) ? value : undefined;
}
