import { isListed } from '../table.ts';

/** An argument's values: `a, b` is one argument with two. */
export type Argument = readonly string[];

const SWITCHES =
  'recurse force whatif confirm append nonewline raw file directory passthru verbose noclobber simplematch wait';
const VALUED =
  'path literalpath filepath outfile destination newname name itemtype type filter include exclude pattern childpath';
const SYNONYMS = new Map([
  ['destinationpath', 'destination'],
  ['args', 'argumentlist'],
  ['literalpath', 'path'],
  ['filepath', 'path'],
  ['type', 'itemtype'],
  ['f', 'force'],
  ['rf', 'recurse'],
  ['fr', 'recurse'],
]);

/** Each parameter's values, by its full name in lower case. */
export function bind(args: readonly Argument[], positional: readonly string[]): Map<string, Argument> {
  const values = new Map<string, Argument>();
  const unnamed: Argument[] = [];
  for (let at = 0; at < args.length; at++) {
    const [, written, attached] = /^-([a-z]+)(?::(.+))?$/is.exec(args[at]?.[0] ?? '') ?? [];
    const name = written && fullName(written.toLowerCase());
    if (!name) unnamed.push(args[at] ?? []);
    else if (attached !== undefined || isListed(SWITCHES, name)) values.set(name, [attached ?? '']);
    else values.set(name, args[++at] ?? []);
  }
  for (const name of positional.filter((candidate) => !values.has(candidate))) {
    const argument = unnamed.shift();
    if (argument) values.set(name, argument);
  }
  return values;
}

/** A name may be cut short. */
function fullName(short: string): string {
  const known = `${VALUED} ${SWITCHES}`.split(' ');
  const name =
    known.includes(short) || SYNONYMS.has(short)
      ? short
      : (known.find((full) => full.startsWith(short)) ?? short);
  return SYNONYMS.get(name) ?? name;
}
