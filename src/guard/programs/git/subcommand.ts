import type { Outcome, Process } from '../../trace/process.ts';
import type { Checkout } from '../../world/world.ts';
import type { Options, Syntax } from '../options.ts';
import { rowFor, type Table } from '../../table.ts';

export interface GitCall {
  process: Process;
  checkout: Checkout;
  options: Options;
}

export type Subcommand = (call: GitCall) => Outcome;

export const GLOBAL_VALUED = '-C -c --git-dir --work-tree --namespace --config-env';

const SYNTAX: Table<Syntax> = {
  commit: {
    valued: '-m --message -F --file -C -c --author --date --fixup --squash -t --template --trailer --cleanup',
    attached: '-u -S',
  },
  push: { valued: '-o --push-option --repo --receive-pack' },
  checkout: { valued: '-b -B --orphan' },
  switch: { valued: '-c -C --create --force-create --orphan' },
  restore: { valued: '-s --source' },
  add: { valued: '--pathspec-from-file' },
  archive: { valued: '-o --output --prefix --format' },
  'format-patch': { valued: '-o --output-directory' },
  clone: { valued: '-b --branch --depth -o --origin -c --filter --reference' },
  'merge-file': { valued: '-L' },
  rebase: { valued: '-x --exec --onto -s -X' },
  config: { valued: '-f --file --type --default' },
  clean: { valued: '-e --exclude' },
  'apply am': { valued: '-p -C --directory --include --exclude' },
  'merge revert tag stash notes': { valued: '-m --message -F --file -s -X' },
  'log diff show': { valued: '-n -S -G --grep --author --since --output' },
};

export function syntaxOf(subcommand: string): Syntax {
  return rowFor(SYNTAX, subcommand) ?? {};
}
