// Generates a monorepo of a given size, with some history and a few stale references in each package.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

const FILES_PER_DIRECTORY = 20;
const COMMITS_PER_PACKAGE = 4;

const ROOT_INSTRUCTIONS = `# Instructions

## Always
- Run \`pnpm test\` before proposing a commit.

## Ask first
- Ask before adding a dependency.

## Never
- Never change existing files in \`db/migrations/\`. Instead: add a migration.
- Never edit \`packages/*/src/generated/\`.
`;

function packageInstructions(name) {
  const modules = Array.from(
    { length: 8 },
    (_, area) => `- \`area-${area}/unit-${area}.ts\` serves area ${area} of ${name}, through \`index.ts\`.`,
  );
  return `# packages/${name}

This package is one of many. It reads requests, checks them and passes them on, and/or stores them for \`@large/core\`.

\`\`\`sh
pnpm --filter @large/${name} test
pnpm run build
pnpm run test:smoke
\`\`\`

## Layout

${modules.join('\n')}
- Requests start in \`src/before.ts\`, and their types are in \`src/**/*.types.ts\`.
- See [the root's rules](../../AGENTS.md), \`docs/${name}.md\` and the route \`/api/${name}\`.

## Never
- Never edit \`src/area-0/\`. Why: the contract of ${name} is frozen.
`;
}

function* packageFiles(name, count) {
  const scripts = { build: 'tsc', test: 'jest' };
  yield ['package.json', JSON.stringify({ name: `@large/${name}`, scripts })];
  yield ['AGENTS.md', packageInstructions(name)];
  yield ['src/before.ts', `export const name = '${name}';\n`];
  for (let file = 0; file < count - 3; file++) {
    const [area, unit] = [Math.floor(file / FILES_PER_DIRECTORY), file % FILES_PER_DIRECTORY];
    yield [
      `src/area-${area}/${unit === FILES_PER_DIRECTORY - 1 ? 'index' : `unit-${unit}`}.ts`,
      'export {};\n',
    ];
  }
}

// The two helpers below write git's fast-import format.
const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const write = (path, text) => `M 644 inline ${path}\n${data(text)}`;

function* commits(files, instructionFiles) {
  const names = Array.from({ length: instructionFiles - 1 }, (_, index) => `unit${index}`);
  const perPackage = Math.ceil(files / names.length);
  yield [
    write('AGENTS.md', ROOT_INSTRUCTIONS),
    write('package.json', JSON.stringify({ workspaces: ['packages/*'], scripts: { test: 'jest' } })),
    write('db/migrations/001.sql', 'select 1;\n'),
    ...names.flatMap((name) =>
      [...packageFiles(name, perPackage)].map(([path, text]) => write(`packages/${name}/${path}`, text)),
    ),
  ].join('');
  for (const name of names) {
    yield `R packages/${name}/src/before.ts packages/${name}/src/after.ts\n`;
    for (let edit = 1; edit < COMMITS_PER_PACKAGE; edit++)
      yield write(`packages/${name}/src/area-1/unit-1.ts`, `// ${edit}\n`);
  }
}

export function buildLargeRepository(directory, { files, instructionFiles }, env) {
  fs.mkdirSync(directory, { recursive: true });
  const git = (args, input) => execFileSync('git', args, { cwd: directory, input, env });
  const stream = [...commits(files, instructionFiles)].map(
    (changes, index) =>
      `commit refs/heads/main\ncommitter Bench <bench@example.invalid> ${1.7e9 + index} +0000\n${data('Change')}${changes}\n`,
  );
  git(['init', '-q', '--template=', '-b', 'main']);
  git(['fast-import', '--quiet'], stream.join(''));
  git(['reset', '-q', '--hard']);
}
