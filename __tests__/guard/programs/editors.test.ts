import { guardedRepo, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('editors and formatters', () => {
  testCommands(repo, {
    gen: [
      "sed -Ei 's/a/b/' README.md lib/gen/api.ts lib/util.ts",
      "sed -e 's/a/b/' -i lib/gen/api.ts",
      "sed -i .bak 's/a/b/' lib/gen/api.ts",
      "sed -n 'w lib/gen/copy.ts' README.md",
      "sed -i 's/parcel/box/' lib/*/*.ts",
      "sed -i '/route/d' lib/*/*.ts",
      "awk -i inplace '{print}' lib/gen/api.ts",
      'awk \'{print > "lib/gen/api.ts"}\' README.md',
      "perl -pi.bak -e 's/a/b/' lib/gen/api.ts",
      "ruby -i -pe '$_.upcase!' lib/gen/api.ts",
      "printf '1d\\nw\\nq\\n' | ed -s lib/gen/api.ts",
      "ex -sc '%s/a/b/|x' lib/gen/api.ts",
      "vim -es -c '1d' -c wq lib/gen/api.ts",
      'sd parcel box lib/gen/api.ts',
      'npx prettier --write lib',
      'pnpm exec prettier --write .',
      'yarn eslint --fix --ext .ts lib/gen',
      'npx @biomejs/biome format --write lib/gen/api.ts',
      "./node_modules/.bin/prettier -w 'lib/**/*.{ts,js}'",
      'npx esbuild lib/util.ts --outfile=lib/gen/util.js',
      'npx tsc lib/util.ts --outDir lib/gen',
    ],
    pay: [
      "yq -i '.version = 2' apps/pay/package.json",
      'cd apps/pay && npm version patch',
      'npm pkg set private=true -w apps/pay',
    ],
    schema: ['sqlfluff fix store/schema'],
    pass: [
      "sed 's/a/b/' lib/gen/api.ts",
      "sed -n '/-i/p' lib/gen/api.ts",
      "sed -i 's|lib/gen/api.ts|x|' README.md",
      "sed -i 's/wage/salary/' apps/*/*.js",
      "sed -i '1i see w lib/gen/api.ts' README.md",
      'sed -i -f lib/gen/api.ts README.md',
      'awk \'$2 > "lib/gen/api.ts"\' README.md',
      "perl -ne 'print if /-i/' lib/gen/api.ts",
      "perl -Mstrict -lne 'print' lib/gen/api.ts",
      "printf '1p\\nq\\n' | ed -s lib/gen/api.ts",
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
