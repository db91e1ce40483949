import { guardedRepo, testCommands } from '../../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('formatters and compilers', () => {
  testCommands(repo, {
    gen: [
      'deno fmt lib/gen',
      'npx jscodeshift -t rename.js lib/gen',
      'npx prettier --write lib',
      'pnpm exec prettier --write .',
      'yarn eslint --fix --ext .ts lib/gen',
      'npx @biomejs/biome format --write lib/gen/api.ts',
      "./node_modules/.bin/prettier -w 'lib/**/*.{ts,js}'",
      'npx esbuild lib/util.ts --outfile=lib/gen/util.js',
      'npx tsc lib/util.ts --outDir lib/gen',
    ],
    schema: ['sqlfluff fix store/schema'],
    pass: [
      "echo 'package x' > out/x.go && gofmt -w .",
      'npx prettier --check .',
      'npx prettier lib/gen/api.ts',
      'npx prettier --write lib/util.ts',
      "npx prettier --write lib '!lib/gen'",
      'echo lib/gen > .prettierignore && npx prettier --write lib',
      'npx eslint lib/gen',
      "npx eslint --fix lib --ignore-pattern 'lib/gen/**'",
      'black .',
      'gofmt -w .',
      'npx tsc --noEmit lib/gen/api.ts',
    ],
  });
});
