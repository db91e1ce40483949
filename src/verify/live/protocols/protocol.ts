import { isJsonObject, type JsonObject } from '../../../model/json.ts';

/** A tool call in an agent's own dialect. A text input is for a free-form tool. */
export interface NativeCall {
  tool: string;
  input: JsonObject | string;
}

/** How one model API is spoken. */
export interface Protocol {
  /** Matches the path of the requests that ask the model for its next turn. */
  endpoint: RegExp;
  /** The part of a request that holds the result of the call with this id. */
  resultOf(request: JsonObject, id: string): unknown;
  /** The event stream of a turn that makes `call`, or that ends the session when there is none. */
  turn(id: string, call?: NativeCall): string;
}

export const LAST_WORDS = 'Done.';

/** One server-sent event, named after its `type` if it has one. */
export function event(data: JsonObject): string {
  const name = typeof data.type === 'string' ? `event: ${data.type}\n` : '';
  return `${name}data: ${JSON.stringify(data)}\n\n`;
}

/** Every object at any depth. Searching them survives the changes of nesting between releases. */
export function objectsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  return isJsonObject(value) ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

const LABEL_KEYS = new Set(['type', 'role', 'id', 'cache_control']);

/** Every text at any depth, one after the other. */
export function textIn(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return '';
  return Object.entries(value)
    .flatMap(([key, part]) => (LABEL_KEYS.has(key) ? [] : textIn(part) || []))
    .join('\n');
}

/** The names of the tools that a request offers. */
export function toolsIn(request: JsonObject): string[] {
  const definitions = objectsIn(request).flatMap((object) => objectsIn(object.tools));
  return definitions.map(({ name }) => name).filter((name) => typeof name === 'string');
}
