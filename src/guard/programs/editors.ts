import type { Process, Program } from '../trace/process.ts';
import { joinLines, linesOf, UNKNOWN } from '../unknown.ts';
import { move } from './copy.ts';
import { readAll } from './filters.ts';
import { parseOptions } from './options.ts';
import { editInPlace, readSubstitutions, substitute } from './substitutions.ts';
import type { Table } from './table.ts';

export const EDITORS: Table<Program> = {
  'sed gsed'(process) {
    const options = parseOptions(withoutBackupSuffix(process.args), {
      valued: '-e --expression -f --file -l',
      attached: '-i',
    });
    const scriptGiven = options.has('-e --expression -f --file');
    const script = (scriptGiven ? options.values('-e --expression') : options.operands.slice(0, 1)).join(
      '\n',
    );
    const paths = options.operands.slice(scriptGiven ? 0 : 1);
    const substitutions = readSubstitutions(
      script,
      options.has('-E -r --regexp-extended') ? 'extended' : 'basic',
    );
    const written = /(?:^|[;/\d$])\s*[gp]*w +(\S+)$/m.exec(script)?.[1];
    if (written !== undefined && !/^s(.).*\1$/.test(script) && !/^\S*[aic]\\? /.test(script))
      process.write(written);
    if (options.has('-i -I --in-place')) {
      editInPlace(process, paths, substitutions);
      return;
    }
    const input = readAll(process, paths);
    return { output: () => joinLines(linesOf(input()).map((line) => substitute(line, substitutions))) };
  },
  'awk gawk mawk nawk'(process) {
    const options = parseOptions(process.args, { valued: '-F -v -f -i --include' });
    const script = options.has('-f') ? '' : (options.operands[0] ?? '');
    const paths = options.operands.slice(options.has('-f') ? 0 : 1).filter((word) => !/^\w+=/.test(word));
    for (const [, path = ''] of script.matchAll(/\bprintf?\b(?:"[^"]*"|[^;}">])*>>?\s*"([^"]+)"/g))
      process.write(path);
    if (options.values('-i --include').includes('inplace')) {
      editInPlace(process, paths, undefined);
      return;
    }
    const input = readAll(process, paths);
    const field = options.has('-F') ? undefined : /^\s*\{\s*print \$(\d|NF);?\s*\}\s*$/.exec(script)?.[1];
    const pick = (line: string) =>
      field === '0'
        ? line
        : line
            .trim()
            .split(/\s+/)
            .at(field === 'NF' ? -1 : Number(field) - 1);
    return {
      output: () => (field ? joinLines(linesOf(input()).map((line) => pick(line) ?? UNKNOWN)) : UNKNOWN),
    };
  },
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
    const saves =
      script.includes(UNKNOWN) || /(^|[|+:])\s*(w|wq|wa|wqa|x|xa|write|update)!?\s*($|\|)/m.test(script);
    if (saves && !options.has('-R')) editInPlace(process, paths, undefined);
    else readAll(process, paths);
  },
  'rename prename': rename,
};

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
