import type { Runner } from '../../repo/tasks.ts';

/** What an option means. With `directory` and `package`, the next word belongs to it. */
type OptionRole = 'switch' | 'directory' | 'package' | 'every-package';

/** A program that runs tasks. A command with an option that is not listed here is left alone. */
export interface TaskRunner {
  runner: Runner;
  options: Record<string, OptionRole>;
  /** The subcommands that a task's name follows. */
  run: string[];
  /** First words that are not tasks. Undefined when no first word is, except those of `shorthands`. */
  builtins?: string[];
  shorthands?: string[];
  /** When a name that is no task is run as a program or file: in the short form only, or after `run` too. */
  runsPrograms?: 'short' | 'always';
  /** Options may follow the task's name. */
  readsTrailingOptions?: boolean;
}

const words = (text: string) => text.trim().split(/\s+/);

function options(byRole: Partial<Record<OptionRole, string>>): Record<string, OptionRole> {
  return Object.fromEntries(
    Object.entries(byRole).flatMap(([role, names]) => words(names).map((name) => [name, role as OptionRole])),
  );
}

const PACKAGE_MANAGEMENT = `add audit bin cache config create dedupe dlx exec help i info init install licenses link list
  login logout ls outdated owner pack patch patch-commit prune publish rebuild remove rm uninstall unlink up update
  upgrade version why whoami`;

export const TASK_RUNNERS = new Map<string, TaskRunner>(
  Object.entries({
    npm: {
      runner: 'package',
      options: options({
        switch: '-s --silent',
        directory: '-C --prefix',
        package: '-w --workspace',
        'every-package': '-ws --workspaces',
      }),
      run: ['run', 'run-script'],
      shorthands: ['test', 'start'],
      readsTrailingOptions: true,
    },
    pnpm: {
      runner: 'package',
      options: options({
        switch: '-s --silent -w --workspace-root --stream',
        directory: '-C --dir',
        package: '-F --filter',
        'every-package': '-r --recursive --parallel',
      }),
      run: ['run', 'run-script'],
      builtins:
        words(`${PACKAGE_MANAGEMENT} approve-builds c cat-file ci clean deploy doctor env fetch find-hash get
        ignored-builds import install-test it ll ln m multi patch-remove recursive root runtime search self-update
        server set setup store t un view`),
      runsPrograms: 'short',
    },
    yarn: {
      runner: 'package',
      options: options({ switch: '-s --silent -T --top-level', directory: '--cwd', package: 'workspace' }),
      run: ['run'],
      builtins:
        words(`${PACKAGE_MANAGEMENT} autoclean check constraints explain global import node npm plugin policies
        search set stage tag team unplug upgrade-interactive versions workspaces`),
      runsPrograms: 'always',
    },
    bun: {
      runner: 'package',
      options: options({
        switch: '--silent -b --bun --watch --hot',
        directory: '--cwd',
        package: '-F --filter',
        'every-package': '--workspaces',
      }),
      run: ['run'],
      builtins: words(`${PACKAGE_MANAGEMENT} a build c ci completions pm repl test x`),
      runsPrograms: 'always',
    },
    make: {
      runner: 'make',
      options: options({
        switch: '-B -k -n -s --silent -j --jobs --no-print-directory',
        directory: '-C --directory',
      }),
      run: [],
      builtins: [],
      readsTrailingOptions: true,
    },
    just: { runner: 'just', options: options({ switch: '-q --quiet --yes' }), run: [], builtins: [] },
  } satisfies Record<string, TaskRunner>),
);
