import { toRegExp } from '../../shell/posix-regex.ts';
import type { Table } from '../../table.ts';
import type { Outcome, Process, Program } from '../../trace/process.ts';
import { isKnown, joinLines, linesOf, UNKNOWN, type Output } from '../../unknown.ts';
import { move } from '../files/copy.ts';
import { parseOptions } from '../options.ts';
import { readAll } from './filters.ts';
import { editInPlace, readEdits, substitute, substitution } from './substitutions.ts';

/** sed's `w file`: alone, after an address, or as a flag of a substitution. */
const SED_WRITE = /^(?:[\d$,]*|\/[^/]*\/|s\/[^/]*\/[^/]*\/g?)\s*w +(\S+)$/gm;
const SED_PRINT_LINES = /^(\d+|\$)(?:,(\d+|\$))?p$/;
/** The target is a string or a variable. */
const AWK_REDIRECT = /\bprintf?\b(?:"[^"]*"|[^;}">])*>>?\s*(?:"([^"]+)"|(\w+)\s*[;}])/g;
const AWK_PRINT_FIELD = /^\s*\{\s*print \$([1-9]|NF);?\s*\}\s*$/;
const EDITOR_SAVE = /(^|[|+:])\s*(w|wq|wa|wqa|x|xa|write|update)!?\s*($|\|)/m;

export const EDITORS: Table<Program> = {
  'sed gsed': sed,
  'awk gawk mawk nawk': awk,
  yq(process) {
    const options = parseOptions(process.args, { valued: '-o -p -I' });
    const paths = options.operands.filter((word) => process.kind(word) === 'file');
    if (options.has('-i --inplace --in-place')) editInPlace(process, paths);
    else readAll(process, paths);
  },
  'ed ex vi vim nvim'(process) {
    const options = parseOptions(process.args, { valued: '-c --cmd -u -S -p' });
    const commands = [...options.values('-c'), ...options.operands.filter((word) => word.startsWith('+'))];
    const script = commands.length > 0 ? commands.join('\n') : process.read('-')();
    const paths = options.operands.filter((word) => !word.startsWith('+') && word !== '-');
    const saves = script.includes(UNKNOWN) || EDITOR_SAVE.test(script);
    if (saves && !options.has('-R')) editInPlace(process, paths);
    else readAll(process, paths);
  },
  'rename prename': rename,
  sd(process) {
    const options = parseOptions(process.args, { valued: '-f --flags -n' });
    const [from = '', to = '', ...paths] = options.operands;
    const syntax = options.has('-F --fixed-strings -s --string-mode') ? 'fixed' : 'extended';
    const edit = options.has('-f --flags') ? undefined : substitution(toRegExp(from, syntax), to);
    if (options.has('-p --preview')) readAll(process, paths);
    else editInPlace(process, paths, edit && [edit], (text) => [text]);
  },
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
  // With -n, lines that the script does not print are dropped.
  const edits = options.has('-n --quiet --silent -z') ? undefined : readEdits(script, syntax);
  for (const [, path = ''] of script.matchAll(SED_WRITE)) process.write(path);
  if (options.has('-i -I --in-place')) {
    editInPlace(process, paths, edits);
    return;
  }
  const input = readAll(process, paths);
  const [, first, last = first] = (options.has('-n') && SED_PRINT_LINES.exec(script)) || [];
  if (first === undefined) return mapLines(input, (line) => substitute(line, edits));
  const [start, end] = [first === '$' ? -1 : Number(first) - 1, last === '$' ? undefined : Number(last)];
  return { output: () => (isKnown(input()) ? joinLines(linesOf(input()).slice(start, end)) : UNKNOWN) };
}

function awk(process: Process): Outcome {
  const options = parseOptions(process.args, { valued: '-F -v -f -i --include' });
  const [script = '', ...operands] = options.has('-f') ? ['', ...options.operands] : options.operands;
  const paths = operands.filter((word) => !/^\w+=/.test(word));
  const valueOf = (name: string) =>
    options
      .values('-v')
      .find((word) => word.startsWith(`${name}=`))
      ?.slice(name.length + 1);
  for (const [, path, variable = ''] of script.matchAll(AWK_REDIRECT))
    process.write(path ?? valueOf(variable) ?? UNKNOWN);
  if (options.values('-i --include').includes('inplace')) {
    editInPlace(process, paths);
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
  const edits = first.startsWith('s') ? readEdits(first, 'extended') : undefined;
  for (const path of options.operands.slice(edits ? 1 : 2)) {
    const renamed = edits ? substitute(path, edits) : path.replace(first, () => second);
    if (renamed !== path) move(process, path, renamed);
  }
}
