import { parse } from 'yaml';
import { isJsonObject, type JsonObject } from '../model/json.ts';

export interface FrontMatter {
  /** Empty when there is no front matter or it cannot be read. */
  fields: JsonObject;
  /** `repaired` is YAML only once its values are quoted, which most agents do. */
  state: 'absent' | 'valid' | 'repaired' | 'broken';
  /** The text after it. */
  body: string;
}

const BLOCK = /^---[ \t]*\r?\n([^]*?)(?<=\n)---[ \t]*(?:\r?\n|$)/;
const BARE_VALUE = /^([\w-]+:[ \t]+)([^\s"'|>].*)$/gm;
const MAX_LENGTH = 64 * 1024;

export function readFrontMatter(text: string): FrontMatter {
  const match = BLOCK.exec(text.slice(0, MAX_LENGTH));
  if (!match) return { fields: {}, state: 'absent', body: text };
  const [whole, yaml = ''] = match;
  const body = text.slice(whole.length);
  const valid = parseFields(yaml);
  if (valid) return { fields: valid, state: 'valid', body };
  const repaired = parseFields(yaml.replace(BARE_VALUE, quoteIfInvalid));
  return { fields: repaired ?? {}, state: repaired ? 'repaired' : 'broken', body };
}

/** The line of a top-level key, or else 1. */
export function lineOfField(text: string, key: string): number {
  const lines = BLOCK.exec(text.slice(0, MAX_LENGTH))?.[0].split('\n') ?? [];
  return Math.max(lines.findIndex((line) => line.startsWith(`${key}:`)) + 1, 1);
}

function quoteIfInvalid(line: string, key: string, value: string): string {
  return parseFields(line) ? line : key + JSON.stringify(value.trim());
}

function parseFields(yaml: string): JsonObject | undefined {
  try {
    const value: unknown = parse(yaml, { logLevel: 'error' }) ?? {};
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
