// Commands that are safe to run: every path is relative and stays inside the repository.
import path from 'node:path';
import fc from 'fast-check';

export const FILES = [
  'src/kept/a.txt',
  'src/kept/b.md',
  'src/kept2/a.txt',
  'src/c.txt',
  'db/old/1.sql',
  'db/seed.sql',
  'docs/my notes.md',
];
const NEW_FILES = ['src/kept/new.txt', 'db/old/2.sql', 'docs/new.txt'];
const DIRECTORIES = ['src', 'src/kept', 'src/kept2', 'db', 'db/old', 'docs'];
const GLOBS = [
  'src/*/a.txt',
  'src/*.txt',
  '*/*.sql',
  'db/*/?.sql',
  'src/kept[0-9]/*',
  'src/{c.txt,kept/b.md}',
  'shortcut/*.md',
];

const singleQuoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

const spellings = fc.constantFrom<(file: string) => string>(
  (file) => file.replaceAll(' ', '\\ '),
  singleQuoted,
  (file) => `"./${file}"`,
  (file) => `"$PWD/${file}"`,
  (file) => `"$(echo ${singleQuoted(file)})"`,
  (file) => `"\${UNSET:-${file}}"`,
);

function actionsIn(cwd: string): fc.Arbitrary<string> {
  const spelt = (files: string[]) =>
    fc
      .tuple(fc.constantFrom(...files), spellings)
      .map(([file, spell]) => spell(path.posix.relative(cwd, file) || '.'));
  const parts = fc.record({
    file: spelt([...FILES, 'shortcut/a.txt']),
    tracked: spelt(FILES),
    target: spelt([...FILES, ...NEW_FILES]),
    directory: spelt(DIRECTORIES),
    glob: fc.constantFrom(...GLOBS).map((glob) => path.posix.join(path.posix.relative(cwd, '.'), glob)),
    name: fc.constantFrom("'*.txt'", "'*.sql'", 'b.md', "'*.none'"),
  });
  return parts.chain(({ file, tracked, target, directory, glob, name }) =>
    fc.constantFrom(
      `echo x > ${target}`,
      `echo x 2>/dev/null >> ${target}`,
      `echo x | tee -a ${target} >/dev/null`,
      `cat > ${target} <<'END'\nrm ${file}\nEND\n:`,
      `cp ${file} ${target}`,
      `cp ${glob} ${directory}`,
      `mv ${file} ${target}`,
      `mv ${file} ${directory}/`,
      `rm ${file}`,
      `rm -f ${glob}`,
      `rm -r ${directory}`,
      `sed -i.bak s/word/other/ ${tracked}`,
      `perl -pi -e s/word/other/ ${glob}`,
      `perl -pi -e s/absent/other/ ${glob.replace(/\{.*/, '*/*.md')}`,
      `find ${directory} -name ${name} -delete`,
      `find ${directory} -type f ! -name ${name} -exec rm {} +`,
      `find ${directory} -name ${name} -print0 | xargs -0 rm -f`,
      `grep -rl kept2 ${directory} | while read -r f; do rm "$f"; done`,
      `for f in ${glob}; do echo x >> "$f"; done`,
      `f=${file}; cat "$f" > ${target}.copy`,
      `find -L ${directory} -type f -name ${name} -size -2 -exec rm -f {} +`,
      `find ${directory} -type f -exec grep -q kept/b {} \\; -delete`,
      `sed -i /kept2/d ${glob.replace(/\{.*/, '*/*.md')}`,
      `for f in ${glob}; do grep -q old "$f" || continue; echo x >> "$f"; done`,
      `tar cf - -C "$(git rev-parse --show-toplevel)/src/kept2" . | tar xf - -C ${directory}`,
      `git rm -q ${tracked}`,
      `git mv ${tracked} ${target}`,
      `grep -c word ${glob}`,
      `echo rm ${file} '>' ${target}`,
    ),
  );
}

const structures = fc.constantFrom<(command: string) => string>(
  (command) => command,
  (command) => `(${command})`,
  (command) => `true && { ${command}; }`,
  (command) => `true || { ${command}; }`,
  (command) => `if [ -d . ]; then ${command}; fi`,
  (command) => `if [ -f absent ]; then ${command}; fi`,
  (command) => `run() { ${command}; }; run`,
  (command) => `env A=1 bash -c ${singleQuoted(command)}`,
  (command) => `echo ${singleQuoted(command)} | bash`,
  (command) => `echo ${singleQuoted(command)}`,
  (command) => `eval ${singleQuoted(command)}`,
);

export const commands = fc
  .constantFrom('.', '.', 'src', 'db/old', 'docs')
  .chain((cwd) =>
    fc
      .tuple(actionsIn(cwd), fc.array(structures, { maxLength: 2 }))
      .map(([action, wrappers]) => `cd ${cwd}; ${wrappers.reduce((command, wrap) => wrap(command), action)}`),
  );
