import type { Process } from '../../trace/process.ts';
import { UNKNOWN } from '../../unknown.ts';
import type { Options } from '../options.ts';
import type { Table } from '../../table.ts';
import type { GitCall, Subcommand } from './subcommand.ts';

/** Stands for every branch, as in `git push --all`. */
export const ALL_BRANCHES = '*';

export const SWITCHING: Table<Subcommand> = {
  switch: (call) => switchBranch(call),
  branch({ process, checkout, options }) {
    const [renamed, ...others] = options.operands;
    if (options.has('-m -M --move') && others.length === 0)
      process.trace.switchedBranches.set(checkout, renamed);
    return options.has('--show-current') ? { output: currentBranch({ process, checkout }) } : undefined;
  },
};

export function switchBranch({ process, checkout, options }: GitCall): void {
  const created = options.value('-b -B -c -C --create --force-create --orphan');
  const [named] = options.operands;
  if (created === undefined && named === undefined && !options.has('-d --detach')) return;
  const branch = options.has('-t --track') ? named?.replace(/^[^/]+\//, '') : named;
  process.trace.switchedBranches.set(checkout, created ?? (options.has('-d --detach') ? undefined : branch));
  process.trace.hasBlindSpot ||= created === undefined;
}

export function currentBranch({ process, checkout }: Omit<GitCall, 'options'>): () => string {
  const branch = process.trace.branchOf(checkout);
  return () => `${branch() ?? UNKNOWN}\n`;
}

/** The branches that `git push` would update on the remote. Undefined means the current one. */
export function branchesPushedBy(process: Process, options: Options): string[] | undefined {
  if (options.has('--all --branches --mirror')) return [ALL_BRANCHES];
  const refspecs = options.operands.slice(options.has('--repo') ? 0 : 1);
  if (refspecs.length === 0) return options.has('--tags') ? [] : undefined;
  const checkout = process.checkout();
  return refspecs.map((refspec) => {
    const destination = refspec.slice(refspec.indexOf(':') + 1).replace(/^\+?((refs\/)?heads\/)?/, '');
    return /^(HEAD|@)$/.test(destination) && checkout
      ? currentBranch({ process, checkout })().trim()
      : destination;
  });
}
