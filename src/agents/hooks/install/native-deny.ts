// Claude Code's own deny list, which still holds when hooks are off or Node is missing.
import { isDeepStrictEqual } from 'node:util';
import { getNodeValue } from 'jsonc-parser';
import type { PolicyRule } from '../../../model/policy.ts';
import type { Restriction } from '../../../model/rule.ts';
import { addProperty, appendItem, nodeAt, removeValue } from '../json-edit.ts';
import { requireType, type Installer } from './installer.ts';

const DENY = ['permissions', 'deny'];

/** Lists the entries that are ours, so that the team's own are never taken out. Claude Code ignores the key. */
const OWNED = ['agentsInitDeny'];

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

      let text = withoutOwned(registered);
      if (wanted.length === 0) return text;
      requireType(text, options.path, ['permissions'], 'object');
      requireType(text, options.path, DENY, 'array');
      if (!nodeAt(text, DENY)) text = addProperty(text, DENY, wanted, options.indent);
      else for (const entry of wanted) text = appendItem(text, DENY, entry, options.indent);
      return addProperty(text, OWNED, wanted, options.indent);
    },
    remove: (text, path) => installer.remove(withoutOwned(text), path),
  };
}

function denyEntries({ tier, directory, restrictions }: PolicyRule): string[] {
  return tier === 'never' && directory === undefined ? restrictions.flatMap(entriesFor) : [];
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
  return owned.reduceRight(
    (text, entry) => {
      const index = stringsAt(text, DENY).lastIndexOf(entry);
      return index < 0 ? text : removeValue(text, [...DENY, index]);
    },
    removeValue(original, OWNED),
  );
}

function stringsAt(text: string, path: string[]): string[] {
  const node = nodeAt(text, path);
  return node?.type === 'array' ? (getNodeValue(node) as unknown[]).map(String) : [];
}
