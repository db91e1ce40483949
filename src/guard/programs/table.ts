import { nameOf } from '../../model/repo-path.ts';
import { isListed } from './options.ts';

/** Rows are keyed by the names that they serve, with spaces between: `'grep egrep'`. */
export type Table<Row> = Readonly<Record<string, Row>>;

export function rowFor<Row>(table: Table<Row>, name: string): Row | undefined {
  for (const names in table) if (names.includes(name) && isListed(names, name)) return table[names];
  return undefined;
}

/** `/usr/bin/python3.12`, `python.exe` and `py` are all `python`; `prisma@5` is `prisma`. */
export function programName(word: string): string {
  const name = nameOf(word.replaceAll('\\', '/'))
    .replace(/\.(exe|cmd|bat)$/i, '')
    .replace(/(?<=.)@[\w.^~-]+$/, '');
  return name === 'py' ? 'python' : name.replace(/^(python|pip)[\d.]+$/, '$1');
}
