import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { isJsonObject } from '../model/json.ts';
import { perSnapshot } from './per-snapshot.ts';
import type { Snapshot } from './snapshot.ts';

const manifests = perSnapshot(
  () => new Map<string, { text: string | undefined; parsed?: { value: unknown } }>(),
);

/** The value under `keys` in a JSON, TOML or YAML file. Undefined when the file is absent or broken. */
export function manifestValue(snapshot: Snapshot, file: string, ...keys: string[]): unknown {
  const manifest = manifests(snapshot).get(file) ?? { text: snapshot.text(file) };
  manifests(snapshot).set(file, manifest);
  const { text } = manifest;
  // The answer is often no, and then no parser need start.
  if (text === undefined || !keys.every((key) => text.includes(key))) return undefined;
  manifest.parsed ??= { value: parse(file, text) };
  return keys.reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), manifest.parsed.value);
}

/** The strings of a list in a manifest. */
export function manifestStrings(snapshot: Snapshot, file: string, ...keys: string[]): string[] {
  const value = manifestValue(snapshot, file, ...keys);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

function parse(file: string, text: string): unknown {
  try {
    if (file.endsWith('.toml')) return parseToml(text);
    return /\.ya?ml$/.test(file) ? parseYaml(text, { logLevel: 'error' }) : parseJson(text);
  } catch {
    // A broken manifest is for its own tool to report.
    return undefined;
  }
}

/** The built-in parser is many times quicker, and nearly always enough. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseJsonc(text);
  }
}
