// How grep, ripgrep and their kin read their command lines.
import type { RegexSyntax } from '../../shell/posix-regex.ts';
import { rowFor, type Table } from '../../table.ts';
import { Process, type Program, type Result } from '../../trace/process.ts';
import { Options, parseOptions } from '../options.ts';
import { search, type Search } from './search.ts';

const CONTEXT = '-e --regexp -f --file -m --max-count -A -B -C --context --after-context --before-context';
const GREP_VALUED = `${CONTEXT} -d --directories --include --exclude --exclude-dir`;
const RIPGREP_VALUED = `${CONTEXT} -g --glob --iglob -t --type -T --type-not -r --replace -d --max-depth -j -M --color --sort`;

/** ripgrep's file types, where they are not simply the extension. */
const EXTENSIONS_BY_TYPE: Table<string> = {
  'js javascript': 'js,jsx,mjs,cjs,vue',
  'ts typescript': 'ts,tsx,mts,cts',
  'py python': 'py,pyi',
  'md markdown': 'md,mdx,markdown',
  yaml: 'yaml,yml',
  rust: 'rs',
  ruby: 'rb',
  kotlin: 'kt,kts',
  csharp: 'cs',
  c: 'c,h',
  cpp: 'cpp,cc,hpp,h',
  protobuf: 'proto',
};

export const SEARCH_TOOLS: Table<Program> = {
  'grep ggrep': (process) => grep(process, 'basic'),
  egrep: (process) => grep(process, 'extended'),
  fgrep: (process) => grep(process, 'fixed'),
  'rg ag ack': ripgrep,
};

export function grep(process: Process, syntax: RegexSyntax): Result {
  return search(process, readGrep(process.args, syntax));
}

export function readGrep(args: readonly string[], syntax: RegexSyntax): Search {
  const options = parseOptions(args, { valued: GREP_VALUED });
  return {
    options,
    syntax: options.has('-E -P --extended-regexp --perl-regexp') ? 'extended' : syntax,
    lists: listed(options, '-L --files-without-match'),
    isRecursive: options.has('-r -R --recursive') || options.value('-d --directories') === 'recurse',
    skipsIgnored: false,
    skipsHidden: false,
    include: options.values('--include'),
    exclude: options.values('--exclude --exclude-dir'),
  };
}

function ripgrep(process: Process): Result {
  const options = parseOptions(process.args, { valued: RIPGREP_VALUED });
  const globs = options.values('-g --glob --iglob');
  const unrestricted = options.flags.filter(({ name }) => name === '-u').length;
  return search(process, {
    options,
    syntax: 'extended',
    lists: listed(options, '--files-without-match'),
    isRecursive: true,
    skipsIgnored: unrestricted === 0 && !options.has('--no-ignore --no-ignore-vcs --unrestricted'),
    skipsHidden: unrestricted < 2 && !options.has('--hidden -.'),
    include: [
      ...globs.filter((glob) => !glob.startsWith('!')),
      ...options.values('-t --type').map(globOfType),
    ],
    exclude: [
      ...globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
      ...options.values('-T --type-not').map(globOfType),
    ],
  });
}

function listed(options: Options, withoutMatch: string): Search['lists'] {
  if (options.has(withoutMatch)) return 'others';
  return options.has('-l --files-with-matches --name-only --files') ? 'matching' : undefined;
}

function globOfType(type: string): string {
  const extensions = rowFor(EXTENSIONS_BY_TYPE, type) ?? type;
  return extensions.includes(',') ? `*.{${extensions}}` : `*.${extensions}`;
}
