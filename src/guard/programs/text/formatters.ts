import { expandBraces } from '../../../model/path-pattern.ts';
import { isListed, type Table } from '../../table.ts';
import type { Process } from '../../trace/process.ts';
import { isKnown, UNKNOWN_OUTPUT } from '../../unknown.ts';
import { below, locate } from '../../world/paths.ts';
import { pathsMatching } from '../files/basics.ts';
import { isIgnoredBy, withoutIgnored } from '../ignore-file.ts';
import { parseOptions, type Syntax } from '../options.ts';

interface Formatter extends Syntax {
  /** Flags or subcommands with which it writes. Absent means that it always does. */
  writes?: string;
  /** Flags with which it only reports. */
  checks?: string;
  /** Words that are not paths. */
  subcommands?: string;
  /** Of the files that it picks up in a directory. */
  extensions: string;
  /** In the format of `.gitignore`. */
  ignoreFile?: string;
  /** Files in which it can be told to leave paths out. */
  settings?: string;
  /** With no operand it takes the current directory, and not its input. */
  defaultsToHere?: boolean;
  /** All code in its language is kept in this format, so a pass over a parent directory changes no protected file. */
  isUniversal?: boolean;
}

const SCRIPTS = 'js jsx mjs cjs ts tsx mts cts';
const PYTHON = {
  extensions: 'py pyi',
  checks: '--check --check-only --diff',
  settings: 'pyproject.toml setup.cfg ruff.toml .ruff.toml .isort.cfg',
};

const FMT = { writes: 'fmt', subcommands: 'fmt', checks: '--check', defaultsToHere: true };

export const DENO_FORMATTER: Formatter = {
  ...FMT,
  extensions: `${SCRIPTS} json md`,
  settings: 'deno.json deno.jsonc',
};

export const FORMATTERS: Table<Formatter> = {
  dprint: { ...DENO_FORMATTER, valued: '-c --config', settings: 'dprint.json .dprint.json' },
  jscodeshift: { checks: '-d --dry', valued: '-t --transform --parser --extensions', extensions: SCRIPTS },
  prettier: {
    writes: '-w --write',
    valued: '--config --ignore-path --parser --plugin --log-level --stdin-filepath',
    extensions: `${SCRIPTS} json md mdx css scss less html vue yml yaml graphql`,
    ignoreFile: '.prettierignore',
  },
  'eslint oxlint standard': {
    writes: '--fix',
    valued: '-c --config --ext -f --format --rule --ignore-pattern --max-warnings',
    extensions: SCRIPTS,
    ignoreFile: '.eslintignore',
    settings:
      'eslint.config.js eslint.config.mjs eslint.config.cjs eslint.config.ts .eslintrc .eslintrc.js .eslintrc.cjs .eslintrc.json',
    defaultsToHere: true,
  },
  biome: {
    writes: '--write --fix --apply --apply-unsafe',
    subcommands: 'check format lint',
    extensions: `${SCRIPTS} json css`,
    settings: 'biome.json biome.jsonc',
    defaultsToHere: true,
  },
  stylelint: { writes: '--fix', extensions: 'css scss less', ignoreFile: '.stylelintignore' },
  'markdownlint markdownlint-cli2': {
    writes: '-f --fix',
    extensions: 'md',
    ignoreFile: '.markdownlintignore',
  },
  'black isort': {
    ...PYTHON,
    valued: '-l --line-length --config --profile --exclude --extend-exclude --skip',
  },
  ruff: {
    ...PYTHON,
    writes: 'format --fix',
    subcommands: 'format check',
    valued: '--config --select --ignore --exclude',
    defaultsToHere: true,
  },
  'autopep8 yapf autoflake': { ...PYTHON, writes: '-i --in-place' },
  'gofmt goimports gofumpt': {
    writes: '-w',
    singleDash: true,
    valued: '-r -local',
    extensions: 'go',
    isUniversal: true,
  },
  rustfmt: { checks: '--check', valued: '--edition --config', extensions: 'rs' },
  'rubocop standardrb': {
    writes: '-a -A -x --fix --autocorrect --autocorrect-all',
    extensions: 'rb',
    settings: '.rubocop.yml .standard.yml',
    defaultsToHere: true,
  },
  'clang-format': { writes: '-i', singleDash: true, checks: '-n --dry-run', extensions: 'c h cc cpp' },
  shfmt: { writes: '-w --write', singleDash: true, valued: '-i -ln', extensions: 'sh' },
  sqlfluff: {
    writes: 'fix format',
    subcommands: 'fix format',
    valued: '-d --dialect -r --rules',
    extensions: 'sql',
    ignoreFile: '.sqlfluffignore',
    defaultsToHere: true,
  },
  'pg_format sql-formatter': { writes: '-i --inplace --fix', valued: '-l --language', extensions: 'sql' },
};

export function runFormatter(process: Process, formatter: Formatter): void {
  const options = parseOptions(process.args, formatter);
  const { writes, subcommands } = formatter;
  const isWriting =
    writes === undefined || options.has(writes) || isListed(writes, options.operands[0] ?? '');
  if (!isWriting || options.has(formatter.checks) || !process.filesCount) return;
  const operands = options.operands.filter((word, index) => index > 0 || !isListed(subcommands, word));
  const exclusions = [
    ...operands.filter((word) => word.startsWith('!')).map((word) => word.slice(1)),
    ...options.values('--ignore-pattern --exclude --extend-exclude --skip'),
    formatter.ignoreFile === undefined
      ? ''
      : process.peek(options.value('--ignore-path') ?? fromRoot(process, formatter.ignoreFile))(),
  ].join('\n');
  const isLeftAlone = (path: string) =>
    isIgnoredBy(exclusions, locate(process.trace.world, process.resolve(path))?.path ?? '');
  for (const operand of operands.length === 0 && formatter.defaultsToHere ? ['.'] : operands) {
    const manner = process.kind(operand) === 'file' ? undefined : 'format';
    for (const path of filesOf(process, operand, formatter))
      if (!isLeftAlone(path)) process.write(path, UNKNOWN_OUTPUT, manner);
  }
}

function filesOf(process: Process, operand: string, formatter: Formatter): string[] {
  if (process.kind(operand) !== 'directory')
    return expandBraces(operand).flatMap((pattern) => pathsMatching(process, pattern));
  const directory = process.resolve(operand);
  const { watchlist } = process.trace;
  const isFromOutside = !watchlist.covers('write', directory);
  if (isFromOutside && (formatter.isUniversal || mayExcludePaths(process, formatter))) return [];
  const isTaken = (path: string) =>
    isListed(formatter.extensions, path.slice(path.lastIndexOf('.') + 1)) &&
    !/(^|\/)\./.test(below(directory, path));
  return withoutIgnored(process, watchlist.filesUnder('write', directory).filter(isTaken));
}

/** Settings can be code, so they are not read: if they speak of leaving paths out, the protected ones are taken to be. */
function mayExcludePaths(process: Process, { settings }: Formatter): boolean {
  const texts = settings
    ?.split(' ')
    .flatMap((name) => [name, fromRoot(process, name)])
    .map((path) => process.peek(path)());
  return texts?.some((text) => isKnown(text) && /exclude|ignore|skip|"!/i.test(text)) ?? false;
}

function fromRoot(process: Process, name: string): string {
  return `${process.checkout()?.root ?? '.'}/${name}`;
}
