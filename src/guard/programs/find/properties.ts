// The tests of find that look at one file, such as `-name` and `-mtime`.
import { nameOf } from '../../../model/repo-path.ts';
import { globMatcher } from '../../shell/glob.ts';
import { toRegExp } from '../../shell/posix-regex.ts';
import type { Table } from '../../table.ts';
import { Process } from '../../trace/process.ts';
import type { Truth } from '../../unknown.ts';
import type { Details, Kind } from '../../world/world.ts';

export interface Found {
  /** As find prints it. */
  path: string;
  kind: Kind;
  isEmpty(): boolean;
  details(): Partial<Details>;
  /** The search starts in a protected place. */
  isAimedAt: boolean;
  isPruned?: boolean;
}

/** Undefined when the guard cannot work it out. */
export type Test = (found: Found) => Truth;

/** Makes the test from the word that follows the flag. */
type Property = (argument: string, process: Process) => Test;

const KINDS: Partial<Record<string, Kind>> = { f: 'file', d: 'directory', l: 'link' };
const BYTES_BY_UNIT: Partial<Record<string, number>> = { c: 1, k: 1024, M: 1024 ** 2, G: 1024 ** 3 };
const BLOCK_BYTES = 512;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const NOT_WORKED_OUT: Test = () => undefined;

export const PROPERTIES: Table<Property> = {
  '-name': (pattern) => onName(globMatcher(pattern)),
  '-iname': (pattern) => onName(globMatcher(pattern, true)),
  '-path -wholename': (pattern) => onPath(globMatcher(pattern)),
  '-ipath -iwholename': (pattern) => onPath(globMatcher(pattern, true)),
  '-regex': (pattern) => byRegex(pattern, ''),
  '-iregex': (pattern) => byRegex(pattern, 'i'),
  '-regextype': () => () => true,
  '-type -xtype'(letters) {
    const kinds = letters.split(',').map((letter) => KINDS[letter]);
    return ({ kind }) => kinds.includes(kind);
  },
  '-mtime -ctime': (days) => byAge(days, (age) => Math.floor(age / DAY_MS)),
  '-mmin -cmin': (minutes) => byAge(minutes, (age) => age / MINUTE_MS),
  '-newer -cnewer': (path, process) => newerThan(process.trace.files.details(process.resolve(path)).modified),
  '-newermt': (date) => newerThan(Date.parse(date) || undefined),
  '-size'(amount) {
    const unit = BYTES_BY_UNIT[amount.slice(-1)] ?? BLOCK_BYTES;
    return onDetail('size', (size) => compare(Math.ceil(size / unit), amount));
  },
  '-atime -amin -anewer -perm -user -group -uid -gid -links -inum -samefile -lname -fstype': () =>
    NOT_WORKED_OUT,
};

function onPath(matches: (path: string) => Truth): Test {
  return ({ path }) => matches(path);
}

function onName(matches: (name: string) => boolean): Test {
  return onPath((path) => matches(nameOf(path.replace(/(?<=.)\/$/, ''))));
}

function byRegex(pattern: string, flags: string): Test {
  const expression = toRegExp(`^${pattern}$`, /\\[(|]/.test(pattern) ? 'basic' : 'extended', flags);
  return onPath((path) => expression?.test(path));
}

function onDetail(name: keyof Details, test: (value: number) => Truth): Test {
  return (found) => {
    const value = found.details()[name];
    return value === undefined ? undefined : test(value);
  };
}

function byAge(amount: string, inUnits: (milliseconds: number) => number): Test {
  return onDetail('modified', (modified) => compare(inUnits(Math.max(Date.now() - modified, 0)), amount));
}

function newerThan(time: number | undefined): Test {
  return time === undefined ? NOT_WORKED_OUT : onDetail('modified', (modified) => modified > time);
}

/** `+5` is more than five, `-5` fewer, and `5` exactly five. */
function compare(value: number, amount: string): Truth {
  const [, sign, digits] = /^([+-]?)(\d+)[ckMG]?$/.exec(amount) ?? [];
  if (digits === undefined) return undefined;
  if (sign === '+') return value > Number(digits);
  return sign === '-' ? value < Number(digits) : Math.ceil(value) === Number(digits);
}
