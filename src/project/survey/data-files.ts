import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { linesOf } from '../../repo/text.ts';

/** A JSON, TOML or YAML file. One that is absent, empty or malformed tells the survey nothing. */
export function readData(snapshot: Snapshot, file: string): JsonObject {
  return objectOf(manifestValue(snapshot, file));
}

export function objectOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** A string, or the strings of a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** Every value stored under `key`, at any depth. */
export function valuesAt(data: unknown, key: string, seen = new Set<unknown>()): unknown[] {
  // A YAML alias can point at its own parent.
  if (typeof data !== 'object' || data === null || seen.has(data)) return [];
  seen.add(data);
  return Object.entries(data).flatMap(([name, value]: [string, unknown]) =>
    name === key ? [value] : valuesAt(value, key, seen),
  );
}

/** The trimmed lines of a file, without blank lines and `#` comments. */
export function contentLines(snapshot: Snapshot, file: string): string[] {
  const lines = linesOf(snapshot.text(file) ?? '').map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}
