// How npm, pnpm, Yarn and Bun read their command lines.
import { isListed, rowFor, type Table } from '../../table.ts';
import { parseOptions, type Options } from '../options.ts';

export const NODE_MANAGERS = 'npm pnpm yarn bun';
export const DIRECTORY_FLAGS = '--prefix -C --dir --cwd';

const VALUED = [
  DIRECTORY_FLAGS,
  '--filter -F --workspace --package --registry --tag --omit --include --only --cpu --os --before --mode',
  '--loglevel --reporter --cache --cache-folder --modules-folder --store-dir --userconfig --save-prefix',
  '--install-strategy --mutex --network-timeout --network-concurrency --backend --linker --node-linker --libc',
  '--scope --otp --proxy --https-proxy --script-shell --lockfile-dir --virtual-store-dir --package-import-method',
].join(' ');

const ALIASES: Table<string> = {
  'i in ins inst isntall it install-test': 'install',
  a: 'add',
  'run-script rum urn': 'run',
  'x dlx': 'exec',
  't tst': 'test',
  'rm un r remove': 'uninstall',
};

/** Subcommands that pnpm, Yarn and Bun keep for themselves. Any other word names a script. */
const OWN_SUBCOMMANDS = [
  'add install ci uninstall update up upgrade exec run publish pack link unlink audit list ls why outdated',
  'init create config cache store version info view dedupe prune rebuild patch pkg global set workspaces',
].join(' ');

export interface ManagerCall {
  /** With aliases resolved, and `run` filled in where it is implied. */
  subcommand: string;
  /** After the subcommand, without flags. */
  operands: string[];
  /** After the subcommand, from the first operand on: what `run` and `exec` start. */
  command: string[];
  options: Options;
  /** Names or directories of the workspace packages that it is aimed at. */
  packages: string[];
}

export function readManagerCall(manager: string, args: readonly string[]): ManagerCall {
  const valued = manager === 'npm' ? `${VALUED} -w` : VALUED;
  const fromFirstOperand = (words: readonly string[]) =>
    parseOptions(words, { valued, stopAtOperand: true }).operands;
  const [word = manager === 'yarn' ? 'install' : '', ...after] = fromFirstOperand(args);
  if (manager === 'yarn' && word === 'workspace')
    return { ...readManagerCall(manager, after.slice(1)), packages: after.slice(0, 1) };
  if (manager === 'yarn' && word === 'workspaces' && after[0] === 'foreach')
    return readManagerCall(manager, ['--recursive', ...fromFirstOperand(after.slice(1))]);
  const name = manager === 'npm' && word === 'add' ? 'install' : (rowFor(ALIASES, word) ?? word);
  const [subcommand, ...rest] = namesScript(manager, name) ? ['run', name, ...after] : [name, ...after];
  const options = parseOptions(args, { valued });
  return {
    subcommand,
    operands: parseOptions(rest, { valued }).operands,
    command: fromFirstOperand(rest),
    options,
    packages: options.values('--filter -F --workspace -w'),
  };
}

function namesScript(manager: string, word: string): boolean {
  if (manager === 'npm') return isListed('test start stop restart', word);
  return (
    word !== '' && !isListed(OWN_SUBCOMMANDS, word) && !(manager === 'bun' && isListed('test build', word))
  );
}
