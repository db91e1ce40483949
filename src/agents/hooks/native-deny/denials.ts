import type { PolicyRule } from '../../../model/policy.ts';
import type { Restriction } from '../../../model/rule.ts';

/** One thing that a rule forbids outright, which is all that an agent's own deny list can say. */
export interface Denial {
  action: 'edit' | 'read' | 'run';
  /** A path pattern, or a command to be matched exactly: a prefix would also stop `--dry-run` and `--help`. */
  target: string;
}

/** Other characters mean something in one deny list or another. */
const PLAIN_COMMAND = /^[\w ./:=@-]+$/;
const PLAIN_PATTERN = /^[\w./*@-]+$/;

export function denialsOf({ tier, directory, restrictions }: PolicyRule): Denial[] {
  return tier === 'never' && directory === undefined ? restrictions.flatMap(denialsIn) : [];
}

function denialsIn(restriction: Restriction): Denial[] {
  if (restriction.type === 'dependency' || restriction.except.length > 0) return [];
  if (restriction.type === 'command') {
    const commands = restriction.branches.length > 0 ? [] : restriction.commands;
    return commands
      .filter((command) => PLAIN_COMMAND.test(command))
      .map((target) => ({ action: 'run', target }));
  }
  // No deny list tells a new file from an old one, or a deletion from a change.
  const actions = (['edit', 'read'] as const).filter((action) => restriction.verbs.includes(action));
  const patterns = restriction.paths.filter((path) => PLAIN_PATTERN.test(path));
  return actions.flatMap((action) => patterns.map((target) => ({ action, target })));
}
