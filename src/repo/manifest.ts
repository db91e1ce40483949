import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { isJsonObject } from '../model/json.ts';
import { perSnapshot } from './per-snapshot.ts';
import type { Snapshot } from './snapshot.ts';

const parsedManifests = perSnapshot(() => new Map<string, unknown>());

/** The value under `keys` in a JSON, TOML or YAML file. Undefined when the file is absent or broken. */
export function manifestValue(snapshot: Snapshot, file: string, ...keys: string[]): unknown {
  const parsed = parsedManifests(snapshot);
  if (!parsed.has(file)) parsed.set(file, parse(file, snapshot.text(file)));
  return keys.reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), parsed.get(file));
}

/** The strings of a list in a manifest. */
export function manifestStrings(snapshot: Snapshot, file: string, ...keys: string[]): string[] {
  const value = manifestValue(snapshot, file, ...keys);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

function parse(file: string, text: string | undefined): unknown {
  if (text === undefined) return undefined;
  try {
    if (file.endsWith('.toml')) return parseToml(text);
    return /\.ya?ml$/.test(file) ? parseYaml(text, { logLevel: 'error' }) : parseJsonc(text);
  } catch {
    // A broken manifest is for its own tool to report.
    return undefined;
  }
}
