// Subcommands that write files which are not the work tree's own, or that start other commands.
import type { Table } from '../../table.ts';
import { UNKNOWN } from '../../unknown.ts';
import { below } from '../../world/paths.ts';
import { archiveOf } from '../files/archives.ts';
import { Pathspec } from './pathspec.ts';
import type { Subcommand } from './subcommand.ts';

export const EXPORTS: Table<Subcommand> = {
  archive(call) {
    const { process, options, checkout } = call;
    const [revision = 'HEAD', ...paths] = options.operands;
    const pathspec = new Pathspec(call, paths.length > 0 ? paths : ['.']);
    // Only a member that differs from the work tree can change it.
    const output = archiveOf(() =>
      (checkout.differingFrom(revision, pathspec.watchedPatterns('write')) ?? [])
        .filter((path) => pathspec.matches(path))
        .map(
          (path) => (options.value('--prefix') ?? '') + below(process.resolve('.'), pathspec.absolute(path)),
        ),
    );
    for (const path of options.values('-o --output')) process.write(path, output);
    return { output };
  },
  'format-patch'({ process, options }) {
    if (!options.has('--stdout')) process.writeInto(options.value('-o --output-directory') ?? '.');
  },
  clone({ process, options }) {
    const [, directory] = options.operands;
    if (directory !== undefined)
      process.record({ type: 'create', path: `${process.resolve(directory)}/${UNKNOWN}` });
  },
  'merge-file'({ process, options }) {
    if (!options.has('-p --stdout')) process.write(options.operands[0] ?? UNKNOWN);
  },
  rebase({ process, options }) {
    for (const script of options.values('-x --exec')) process.shell(script);
  },
};
