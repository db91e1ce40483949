import { enforcedIn } from '../support/rules.ts';

test.each([
  ['Do not create files in `docs/`.', 'never create docs/'],
  ['Never write files into `archive/`', 'never create archive/'],
  ['Do not add new files to `legacy/` or `old/`.', 'never create legacy/, old/'],
  ["Don't put any files under the `docs` directory without asking", 'ask create docs'],
  ['Never create files in `notes/`, except `notes/README.md`', 'never create notes/ except notes/README.md'],
  ['Never manually create migration files in `db/migrate/`', 'never create db/migrate/'],
  ['Never create `.js` files', 'never create *.js'],
  ['Do not add `*.stories.tsx` files', 'never create *.stories.tsx'],
  ['Do not create `__tests__/` directories', 'never create __tests__/'],
  ['不要在 `old/` 目录下创建新文件', 'never create old/'],
  ['`old/` に新しいファイルを作成しない', 'never create old/'],
  ['Never create `setup.cfg`', 'never edit setup.cfg'],
  ['Never create or modify files in `gen/`', 'never edit gen/'],
])('%j is read as %j', (markdown, enforced) => expect(enforcedIn(markdown)).toBe(enforced));

test.each([
  'Do not add tests to `src/`',
  'Do not add files to `.gitignore`',
  'Do not create files in the `docs/` root',
  "Don't put secrets in `config/`",
  'Never add `*.log` to `.gitignore`',
  'Do not add `*.log` files',
  'Do not put source code in `docs/`',
  'Do not put source files in `docs/`',
  'Do not create large files in `assets/`',
  'Do not create files in `docs/` for small changes',
  'Never create `*.css` files in `src/pages/`',
])('never a block: %j', (markdown) => expect(enforcedIn(markdown)).toBe(''));
