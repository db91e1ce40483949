// Claude Code's own deny list, which still holds when hooks are off or Node is missing.
import { isDeepStrictEqual } from 'node:util';
import { getNodeValue } from 'jsonc-parser';
import type { PolicyRule } from '../../../model/policy.ts';
import type { Restriction } from '../../../model/rule.ts';
import { addProperty, appendItem, lineAt, nodeAt, removeValue, replaceValue } from '../json-edit.ts';
import { requireType, type Installer, type InstallOptions } from './installer.ts';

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

function denyEntries({ tier, directory, restrictions, instead, why, who }: PolicyRule): string[] {
  if (tier !== 'never' || directory !== undefined) return [];
  // Claude Code applies a path entry before any hook, so the agent would never read these notes.
  const hasNotes = [instead, why, who].some(Boolean);
  return restrictions.filter(({ type }) => type !== 'path' || !hasNotes).flatMap(entriesFor);
}

/** Only entries that block nothing which the rule allows. */
function entriesFor(restriction: Restriction): string[] {
  if (restriction.type === 'dependency' || restriction.except.length > 0) return [];
  if (restriction.type === 'command') {
    // Without a wildcard, since a prefix would also stop `--dry-run` and `--help`.
    const plain = restriction.commands.filter((command) => /^[\w ./:=@-]+$/.test(command));
    return restriction.branches.length > 0 ? [] : plain.map((command) => `Bash(${command})`);
  }
  // `Read(...)` stops writes as well, and `Edit(...)` cannot tell a new file from an old one.
  if (!restriction.verbs.includes('edit')) return [];
  const tools = restriction.verbs.includes('read') ? ['Edit', 'Read'] : ['Edit'];
  const patterns = restriction.paths.filter((path) => /^[\w./*@-]+$/.test(path));
  return tools.flatMap((tool) => patterns.map((path) => `${tool}(/${path.replace(/\/$/, '/**')})`));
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
