import type { Outcome, Process, Program } from '../trace/process.ts';
import { joinLines, linesOf, UNKNOWN, type Output } from '../unknown.ts';
import { move } from './copy.ts';
import { readAll } from './filters.ts';
import { parseOptions } from './options.ts';
import { editInPlace, readSubstitutions, substitute } from './substitutions.ts';
import type { Table } from './table.ts';

/** sed's `w file`, alone or after an address. */
const SED_WRITE = /^(?:[\d$,]*|\/[^/]*\/)\s*w +(\S+)$/gm;
const AWK_REDIRECT = /\bprintf?\b(?:"[^"]*"|[^;}">])*>>?\s*"([^"]+)"/g;
const AWK_PRINT_FIELD = /^\s*\{\s*print \$([1-9]|NF);?\s*\}\s*$/;
const EDITOR_SAVE = /(^|[|+:])\s*(w|wq|wa|wqa|x|xa|write|update)!?\s*($|\|)/m;

export const EDITORS: Table<Program> = {
  'sed gsed': sed,
  'awk gawk mawk nawk': awk,
  yq(process) {
    const options = parseOptions(process.args, { valued: '-o -p -I' });
    const paths = options.operands.filter((word) => process.kind(word) === 'file');
    if (options.has('-i --inplace --in-place')) editInPlace(process, paths, undefined);
    else readAll(process, paths);
  },
  'ed ex vi vim nvim'(process) {
    const options = parseOptions(process.args, { valued: '-c --cmd -u -S -p' });
    const commands = [...options.values('-c'), ...options.operands.filter((word) => word.startsWith('+'))];
    const script = commands.length > 0 ? commands.join('\n') : process.read('-')();
    const paths = options.operands.filter((word) => !word.startsWith('+') && word !== '-');
    const saves = script.includes(UNKNOWN) || EDITOR_SAVE.test(script);
    if (saves && !options.has('-R')) editInPlace(process, paths, undefined);
    else readAll(process, paths);
  },
  'rename prename': rename,
};

function sed(process: Process): Outcome {
  const scriptFlags = '-e --expression -f --file';
  const options = parseOptions(withoutBackupSuffix(process.args), {
    valued: `${scriptFlags} -l`,
    attached: '-i',
  });
  const paths = [...options.operands];
  const script = options.has(scriptFlags)
    ? options.values('-e --expression').join('\n')
    : (paths.shift() ?? '');
  const syntax = options.has('-E -r --regexp-extended') ? 'extended' : 'basic';
  const substitutions = readSubstitutions(script, syntax);
  for (const [, path = ''] of script.matchAll(SED_WRITE)) process.write(path);
  if (options.has('-i -I --in-place')) {
    editInPlace(process, paths, substitutions);
    return;
  }
  return mapLines(readAll(process, paths), (line) => substitute(line, substitutions));
}

function awk(process: Process): Outcome {
  const options = parseOptions(process.args, { valued: '-F -v -f -i --include' });
  const [script = '', ...operands] = options.has('-f') ? ['', ...options.operands] : options.operands;
  const paths = operands.filter((word) => !/^\w+=/.test(word));
  for (const [, path = ''] of script.matchAll(AWK_REDIRECT)) process.write(path);
  if (options.values('-i --include').includes('inplace')) {
    editInPlace(process, paths, undefined);
    return;
  }
  const input = readAll(process, paths);
  const field = AWK_PRINT_FIELD.exec(script)?.[1];
  if (field === undefined || options.has('-F')) return;
  const index = field === 'NF' ? -1 : Number(field) - 1;
  return mapLines(input, (line) => line.match(/\S+/g)?.at(index) ?? UNKNOWN);
}

function mapLines(input: Output, change: (line: string) => string): Outcome {
  return { output: () => joinLines(linesOf(input()).map(change)) };
}

/** BSD sed takes the suffix as a word of its own: `sed -i ''`. */
function withoutBackupSuffix(args: readonly string[]): string[] {
  return args.filter(
    (word, index) => !/^-[a-zA-Z]*i$/.test(args[index - 1] ?? '') || !/^(\.\w+)?$/.test(word),
  );
}

/** Perl's takes a substitution; util-linux's takes the old text and the new. */
function rename(process: Process): void {
  const options = parseOptions(process.args);
  if (options.has('-n --no-act --nono --dry-run')) return;
  const [first = '', second = ''] = options.operands;
  const substitutions = readSubstitutions(first, 'extended');
  for (const path of options.operands.slice(substitutions ? 1 : 2)) {
    const renamed = substitutions ? substitute(path, substitutions) : path.replace(first, () => second);
    if (renamed !== path) move(process, path, renamed);
  }
}
