import { isDeepStrictEqual } from 'node:util';
import type { JSONPath } from 'jsonc-parser';
import { isJsonObject, type JsonObject } from '../../../model/json.ts';
import { GUARD_PATH } from '../../../model/layout.ts';
import type { PolicyRule } from '../../../model/policy.ts';
import { code } from '../../../model/prose.ts';
import { UserError } from '../../../model/user-error.ts';
import { positionAt } from '../../../repo/text.ts';
import { addProperty, appendItem, nodeAt, parseSettings, removeValue, replaceValue } from '../json-edit.ts';

export interface InstallOptions {
  /** The settings file, for messages. */
  path: string;
  /** The guard's path from the directory whose settings these are. Absent when several directories share them. */
  guard: string | undefined;
  failClosed: boolean;
  /** The rules that the agent's own deny list may repeat. */
  nativeRules: readonly PolicyRule[];
  indent: string;
}

/** Puts the guard into the text of one settings file, and takes it out again. */
export interface Installer {
  add(text: string, options: InstallOptions): string;
  /** An empty result means that the file held nothing else. */
  remove(text: string, path: string): string;
}

interface JsonLayout {
  /** The key under `hooks`. */
  event: string;
  /** Top-level keys that the agent requires. */
  required?: JsonObject;
  entry(options: InstallOptions): JsonObject;
}

/** Long enough for a cold disk. The guard gives up well before it, as a time-out lets the call through. */
export const TIMEOUT_SECONDS = 30;

/** A command for agents that block a call when its hook fails. The guard itself always replies with exit 0. */
export function unlessFailClosed(command: string, { failClosed }: InstallOptions): string {
  return failClosed ? command : `${command}; exit 0`;
}

/** The guard's path from wherever the hook starts, in sh and in PowerShell. Without git, that is the root. */
export const GUARD_BY_GIT = `"$(git rev-parse --show-cdup)${GUARD_PATH}"`;

function callsGuard(handler: unknown): boolean {
  return isJsonObject(handler) && typeof handler.command === 'string' && handler.command.includes(GUARD_PATH);
}

/** For agents whose settings list hooks under `hooks.<event>`, singly or in groups with a matcher. */
export function jsonInstaller(layout: JsonLayout): Installer {
  const { event, required = {} } = layout;
  const listPath = ['hooks', event];
  const entriesOf = (text: string, path: string) => {
    const hooks = settingsOf(text, path).hooks;
    return (isJsonObject(hooks) ? (hooks[event] ?? []) : []) as unknown[];
  };
  return {
    add(original, options) {
      let text = original.trim() === '' ? '{}\n' : original;
      const entries = entriesOf(text, options.path);
      requireType(text, options.path, ['hooks'], 'object');
      requireType(text, options.path, listPath, 'array');
      const entry = layout.entry(options);
      if (entries.some((existing) => isDeepStrictEqual(existing, entry))) return text;

      // Codex withdraws its approval of every hook that changes its place in the list.
      const [outdated] = guardPaths(entries).filter((path) => path.length === 1);
      if (outdated) return replaceValue(text, [...listPath, ...outdated], entry, options.indent);
      for (const path of guardPaths(entries).reverse()) text = removeValue(text, [...listPath, ...path]);
      for (const [key, value] of Object.entries(required))
        if (!nodeAt(text, [key])) text = addProperty(text, [key], value, options.indent);
      return appendItem(text, listPath, entry, options.indent);
    },
    remove(original, path) {
      if (!original.includes(GUARD_PATH)) return original;
      const paths = guardPaths(entriesOf(original, path)).reverse();
      const text = paths.reduce((rest, found) => removeValue(rest, [...listPath, ...found]), original);
      return text.replace(/\s/g, '') === JSON.stringify(required) ? '' : text;
    },
  };
}

export function requireType(text: string, path: string, keys: string[], type: 'object' | 'array'): void {
  if ((nodeAt(text, keys)?.type ?? type) === type) return;
  throw new UserError(
    `In ${path}, ${code(keys.join('.'))} is not an ${type}, so the guard cannot be registered there.`,
    'Correct or remove that key, then try again.',
  );
}

function settingsOf(text: string, path: string): JsonObject {
  const { settings, errorOffset } = parseSettings(text);
  if (settings) return settings;
  const { line, column } = positionAt(text, errorOffset);
  throw new UserError(
    `${path} is not a valid JSON object (line ${line}, column ${column}), so its hooks cannot be edited.`,
    'Correct it there, then try again. Until then the agent ignores the whole file.',
  );
}

/** Where the guard stands in a list: a whole entry, or one handler in a group that the team shares with it. */
function guardPaths(entries: unknown): JSONPath[] {
  if (!Array.isArray(entries)) return [];
  return entries.flatMap((entry: unknown, index): JSONPath[] => {
    const handlers: unknown[] = isJsonObject(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry];
    if (handlers.length > 0 && handlers.every(callsGuard)) return [[index]];
    return handlers.flatMap((handler, at) => (callsGuard(handler) ? [[index, 'hooks', at]] : []));
  });
}
