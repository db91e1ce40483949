// Programs whose effects follow from their command line alone.
import type { Process } from '../../trace/process.ts';
import { parseOptions, type Syntax } from '../options.ts';
import type { Table } from '../../table.ts';

/** `measure` prints nothing of the content, so it counts as a read only for a file that the agent named. */
type Action = 'read' | 'measure' | 'write' | 'delete' | 'ignore';

export interface Usage extends Syntax {
  /** What happens to each operand. The last action holds for all that remain. */
  operands?: readonly Action[];
  /** Flags whose value is a file that is read. */
  reads?: string;
  /** Flags whose value is a file that is written. */
  writes?: string;
  /** Flags with which the files that are read are also rewritten. */
  inPlace?: string;
  /** Flags with which nothing is changed. */
  dryRun?: string;
}

const READS: Usage = { operands: ['read'] };

export const PLAIN_PROGRAMS: Table<Usage> = {
  'less more most bat batcat nl rev od hexdump hd strings column fold fmt expand paste join comm pr look':
    READS,
  'base32 zcat zless bzcat xzcat cmp sdiff colordiff envsubst view pygmentize glow': READS,
  'iconv shuf': { ...READS, valued: '-f -t -n', writes: '-o --output' },
  'json.tool': { operands: ['read', 'write'], valued: '--indent' },
  csplit: { operands: ['read', 'ignore'], writes: '-f --prefix' },
  json: { reads: '-f', valued: '-e -c', inPlace: '-I --in-place' },
  'wc md5 md5sum shasum sha1sum sha256sum sha512sum cksum b2sum': { operands: ['measure'] },
  split: { operands: ['read', 'write'], valued: '-a -b -C -l -n' },
  base64: { ...READS, valued: '-w', writes: '-o --output' },
  xxd: { operands: ['read', 'write'], valued: '-c -g -l -s' },

  openssl: { singleDash: true, reads: '-in -inkey -key', writes: '-out -keyout' },
  'gpg age sops': { ...READS, valued: '-r --recipient', writes: '-o --output', inPlace: '--in-place' },
  'ssh-keygen': { reads: '-f' },
  unlink: { operands: ['delete'] },
  shred: { operands: ['write'], valued: '-n -s' },
  'truncate fallocate': { operands: ['write'], valued: '-s --size -r --reference -l --length' },
  'sponge mkfifo nano pico emacs': { operands: ['write'] },
  'dos2unix unix2dos mac2unix': { operands: ['write'], dryRun: '-i --info -n -O' },
  'replace replace-in-file': { operands: ['ignore', 'ignore', 'write'], dryRun: '-p --preview --dry' },

  'pg_dump pg_dumpall': { writes: '-f --file' },
  mysqldump: { writes: '-r --result-file' },
  psql: { valued: '-c -d -h -U', reads: '-f --file', writes: '-o --output' },
};

export function runPlainProgram(process: Process, usage: Usage): void {
  const valued = [usage.valued, usage.reads, usage.writes].filter(Boolean).join(' ');
  const options = parseOptions(process.args, { ...usage, valued });
  if (options.has(usage.dryRun)) return;
  const read = (path: string) => {
    process.read(path);
    if (options.has(usage.inPlace)) process.write(path);
  };
  options.values(usage.reads).forEach(read);
  for (const [index, path] of options.operands.entries()) {
    const action = usage.operands?.[index] ?? usage.operands?.at(-1);
    if (action === 'read' || (action === 'measure' && !process.trace.discovered.has(path))) read(path);
    if (action === 'delete') process.remove(path);
    if (action === 'write') process.write(path);
  }
  for (const path of options.values(usage.writes)) if (path !== '-') process.write(path);
}
