// opencode's own permission rules, which still hold when plugins are off or Node is missing.
import { isDeepStrictEqual } from 'node:util';
import type { FileChange } from '../../../model/file-change.ts';
import { isJsonObject, type JsonObject } from '../../../model/json.ts';
import { hasWildcard, matchesPattern } from '../../../model/path-pattern.ts';
import type { PolicyRule } from '../../../model/policy.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { lineEndOf } from '../../../repo/text.ts';
import { workspacePackages } from '../../../repo/workspaces.ts';
import { addProperty, indentationOf, parseSettings, removeValue } from '../json-edit.ts';
import { isUntracked } from '../unshared.ts';
import { denialsOf, type Denial } from './denials.ts';

/** Both versions read it last, so its rules win. Version 1 will not start with version 2's `permissions` key. */
const SETTINGS = '.opencode/opencode.jsonc';
const PERMISSION = 'permission';

/**
 * opencode takes `edit *` for a pattern that matches `edit`. A plain `edit` would replace a person's own
 * `"edit": "ask"` when version 1 merges its settings, and so switch their prompts off.
 */
const KEYS: Record<Denial['action'], string[]> = {
  edit: ['edit *'],
  read: ['read *'],
  run: ['bash *', 'shell *'],
};
const OUR_KEYS = Object.values(KEYS).flat();

/** Marks those keys as ours. Prettier and Biome disagree on trailing commas in such a file. */
const HEADER = [
  '// `agents-init sync` rewrites the keys under "permission" that end in " *".',
  '// biome-ignore format: written by agents-init',
  '// prettier-ignore',
];

/** A fixed start, then at most one `*`, placed so that it matches the same paths when it crosses a `/`. */
const TRANSLATABLE = /^(?<start>[^*]+)(?:\*{1,2}|(?<=\/)\*\*\/\*(?<ending>[^*/]*))?$/;
const AT_ANY_DEPTH = '**/';

/** Makes opencode's settings repeat these rules. With none, it takes out what an earlier run put in. */
export function planOpencodeDenials(
  snapshot: Snapshot,
  rules: readonly PolicyRule[],
  usualIndent = '  ',
): FileChange[] {
  const path = snapshot.realPath(SETTINGS);
  if (path === undefined) return [];
  const before = snapshot.localText(path) ?? '';
  const wanted = isUntracked(snapshot, path) ? {} : permissionFor(rules, snapshot);
  const isMarked = headerLinesOf(before).length > 0;
  const present = ourPartOf(before);
  // A second layer is no reason to touch a file that is broken, or whose keys are the team's.
  if (!present || (!isMarked && Object.keys(present).length > 0)) return [];
  if (isDeepStrictEqual(present, wanted) && isMarked === Object.keys(wanted).length > 0) return [];

  const text = withOurPart(withoutOurPart(before), wanted, indentationOf(before) ?? usualIndent);
  return [text.trim() === '{}' ? { path, remove: true } : { path, text }];
}

/** Undefined when the file has no room for it. */
function ourPartOf(text: string): JsonObject | undefined {
  const settings = text.trim() === '' ? {} : parseSettings(text).settings;
  const permission = settings && (settings[PERMISSION] ?? {});
  if (!isJsonObject(permission)) return undefined;
  return Object.fromEntries(Object.entries(permission).filter(([key]) => OUR_KEYS.includes(key)));
}

function headerLinesOf(text: string): string[] {
  const lines = text.split(/(?<=\n)/);
  const start = lines.findIndex((line) => line.trim() === HEADER[0]);
  return start < 0
    ? []
    : lines.slice(start, start + HEADER.length).filter((line) => HEADER.includes(line.trim()));
}

function withoutOurPart(text: string): string {
  const unmarked = headerLinesOf(text).reduce((rest, line) => rest.replace(line, ''), text);
  return OUR_KEYS.reduceRight((rest, key) => removeValue(rest, [PERMISSION, key]), unmarked);
}

function withOurPart(bare: string, permission: JsonObject, indent: string): string {
  const entries = Object.entries(permission);
  if (entries.length === 0) return bare;
  const text = entries.reduce(
    (rest, [key, patterns]) => addProperty(rest, [PERMISSION, key], patterns, indent),
    bare.trim() === '' ? '{}\n' : bare,
  );
  return [...HEADER, text].join(lineEndOf(text));
}

function permissionFor(rules: readonly PolicyRule[], snapshot: Snapshot): JsonObject {
  const permission: Record<string, Record<string, 'deny'>> = {};
  for (const { action, target } of rules.flatMap(denialsOf)) {
    const pattern = action === 'run' ? target : pathPatternFor(target, snapshot);
    if (pattern !== undefined) for (const key of KEYS[action]) (permission[key] ??= {})[pattern] = 'deny';
  }
  return permission;
}

/** Undefined when opencode's pattern would match more than the rule's. */
function pathPatternFor(target: string, snapshot: Snapshot): string | undefined {
  // A leading `*` would reach outside the repository, so of "at any depth" only the top is repeated.
  const isAnywhere = target.startsWith(AT_ANY_DEPTH);
  const fromTop = isAnywhere ? target.slice(AT_ANY_DEPTH.length) : target;
  const { start, ending = '' } = TRANSLATABLE.exec(fromTop)?.groups ?? {};
  if (start === undefined || (!isAnywhere && isAmbiguous(fromTop, snapshot))) return undefined;
  const pattern = hasWildcard(fromTop) || fromTop.endsWith('/') ? `${start}*${ending}` : start;
  // In version 2, `.*` would match every `../path`.
  return matchesPattern(pattern, '..') ? undefined : pattern;
}

/** Version 2 reads a path from the directory in which it starts, so `gen/*` would stop edits in `api/gen/` too. */
function isAmbiguous(pattern: string, snapshot: Snapshot): boolean {
  const [first = '', ...rest] = pattern.split('/');
  const isOneName = rest.every((name) => name === '' || hasWildcard(name));
  const hasPackages = workspacePackages(snapshot).some(({ directory }) => directory !== '');
  if (isOneName && hasPackages) return true;
  const names = nestedNames(snapshot);
  return hasWildcard(first) ? [...names].some((name) => matchesPattern(first, name)) : names.has(first);
}

/** The name of every file and directory that is not directly in the root. */
const nestedNames = perSnapshot(
  (snapshot: Snapshot) => new Set(snapshot.files.flatMap((file) => file.split('/').slice(1))),
);
