// Claude Code's own deny list, which still holds when hooks are off or Node is missing.
import { isDeepStrictEqual } from 'node:util';
import { getNodeValue } from 'jsonc-parser';
import type { PolicyRule } from '../../../model/policy.ts';
import { addProperty, appendItem, lineAt, nodeAt, removeValue, replaceValue } from '../json-edit.ts';
import { requireType, type Installer, type InstallOptions } from '../install/installer.ts';
import { denialsOf } from './denials.ts';

const FORMATTER_LINE_WIDTH = 80;

const DENY = ['permissions', 'deny'];

/** Says what is ours, so that nothing of the team's is ever taken out. Claude Code ignores the key. */
const RECORD = 'agentsInit';
const OWNED = [RECORD, 'deny'];

/** How much of `permissions.deny` the team had: an empty list of theirs must stay. */
const FOUND = [RECORD, 'found'];

export function withNativeDeny(installer: Installer): Installer {
  return {
    add(original, options) {
      const registered = installer.add(original, options);
      const teams = stringsAt(withoutOwned(registered), DENY);
      const wanted = [...new Set(options.nativeRules.flatMap(denyEntries))].filter(
        (entry) => !teams.includes(entry),
      );
      const present = stringsAt(registered, DENY);
      const isCurrent = isDeepStrictEqual(stringsAt(registered, OWNED), wanted);
      if (isCurrent && wanted.every((entry) => present.includes(entry))) return registered;

      const bare = withoutOwned(registered);
      return wanted.length > 0 ? withOwned(bare, wanted, options) : bare;
    },
    remove: (text, path) => installer.remove(withoutOwned(text), path),
  };
}

function withOwned(bare: string, entries: string[], { path, indent }: InstallOptions): string {
  requireType(bare, path, ['permissions'], 'object');
  requireType(bare, path, DENY, 'array');
  const found = [DENY, DENY.slice(0, 1)].find((keys) => nodeAt(bare, keys));
  const text = withEntries(bare, entries, indent);
  // A second layer is not worth failing the team's format check.
  const overflows = (version: string) => lineAt(version, DENY).length > FORMATTER_LINE_WIDTH;
  return overflows(text) && !overflows(bare)
    ? bare
    : addProperty(text, [RECORD], { deny: entries, found: found?.join('.') }, indent);
}

function withEntries(text: string, entries: string[], indent: string): string {
  const list = nodeAt(text, DENY);
  if (!list) return addProperty(text, DENY, entries, indent);
  if (list.length === '[]'.length) return replaceValue(text, DENY, entries, indent);
  return entries.reduce((rest, entry) => appendItem(rest, DENY, entry, indent), text);
}

/** No path gets an entry: `Edit(...)` also stops `cp -r` from it, and `Read(...)` stops `ls`. */
function denyEntries(rule: PolicyRule): string[] {
  return denialsOf(rule).flatMap(({ action, target }) => (action === 'run' ? `Bash(${target})` : []));
}

function withoutOwned(original: string): string {
  const owned = stringsAt(original, OWNED);
  const found: unknown = nodeAt(original, FOUND)?.value;
  const kept = typeof found === 'string' ? found.split('.').length : 0;
  return owned.reduceRight(
    (text, entry) => {
      const index = stringsAt(text, DENY).lastIndexOf(entry);
      return index < 0 ? text : removeValue(text, [...DENY, index], kept);
    },
    removeValue(original, [RECORD]),
  );
}

function stringsAt(text: string, path: string[]): string[] {
  const node = nodeAt(text, path);
  return node?.type === 'array' ? (getNodeValue(node) as unknown[]).map(String) : [];
}
