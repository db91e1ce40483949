import { isListed, rowAmong, type Table } from '../../table.ts';
import type { Outcome, Process } from '../../trace/process.ts';
import { parseOptions, type Options } from '../options.ts';
import { branchesPushedBy, SWITCHING } from './branches.ts';
import { EXPORTS } from './exports.ts';
import { QUERIES } from './queries.ts';
import { STAGING } from './staging.ts';
import { GLOBAL_VALUED, syntaxOf, type Subcommand } from './subcommand.ts';
import { WORK_TREE } from './work-tree.ts';

const SUBCOMMANDS: Table<Subcommand>[] = [STAGING, WORK_TREE, SWITCHING, QUERIES, EXPORTS];

/** After these, files may be there that the guard has not seen come. */
const BRINGING_FILES = 'clone worktree pull merge rebase cherry-pick stash submodule init';

export function git(outer: Process): Outcome {
  const global = parseOptions(outer.args, { valued: GLOBAL_VALUED, stopAtOperand: true });
  const [name = '', ...args] = global.operands;
  const process = global.values('-C --work-tree').reduce((parent, directory) => parent.in(directory), outer);
  const options = parseOptions(args, syntaxOf(name));
  process.recordRun(name === 'push' ? branchesPushedBy(process, options) : undefined);
  const subcommand = rowAmong(SUBCOMMANDS, name);
  process.trace.hasBlindSpot ||= isListed(BRINGING_FILES, name);
  const checkout = process.checkout();
  if (!subcommand || !checkout || isDryRun(name, options)) return undefined;
  return subcommand({ process: process.with({ argv: global.operands }), checkout, options });
}

/** For `commit`, `-n` is `--no-verify`. */
function isDryRun(subcommand: string, options: Options): boolean {
  return options.has('--dry-run --help') || (options.has('-n') && isListed('add rm mv clean', subcommand));
}
