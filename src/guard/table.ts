/** Rows are keyed by the names that they serve, with spaces between: `'grep egrep'`. */
export type Table<Row> = Readonly<Record<string, Row>>;

export function rowFor<Row>(table: Table<Row>, name: string): Row | undefined {
  for (const names in table) if (names.includes(name) && isListed(names, name)) return table[names];
  return undefined;
}

export function rowAmong<Row>(tables: readonly Table<Row>[], name: string): Row | undefined {
  for (const table of tables) {
    const row = rowFor(table, name);
    if (row !== undefined) return row;
  }
  return undefined;
}

/** `list` is words with spaces between. */
export function isListed(list: string | undefined, word: string): boolean {
  return list !== undefined && !word.includes(' ') && ` ${list} `.includes(` ${word} `);
}
