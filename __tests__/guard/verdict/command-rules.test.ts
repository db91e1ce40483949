import { guardedRepo, onCommand, onPaths, ruleOf, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo({
  'package.json': JSON.stringify({
    workspaces: ['apps/*'],
    scripts: {
      down: 'npm run build && pulumi destroy',
      prefresh: 'npm run -s down',
      fresh: 'echo fresh',
      stack: 'pulumi',
      build: 'rm -rf lib/gen && codegen > lib/gen/api.ts',
      test: 'mocha',
      spec: 'mocha',
      loop: 'npm run loop',
      help: 'echo "pulumi destroy"',
      ci: 'if [ -n "$CI" ]; then pulumi destroy; fi',
    },
  }),
  'apps/web/package.json': JSON.stringify({ name: '@freight/web', scripts: { clean: 'pulumi destroy' } }),
  Makefile: [
    'TOOL := pulumi',
    'ACTION ?= preview',
    '.PHONY: check',
    'check:\n\t@echo pulumi destroy',
    'down: check\n\t-@$(TOOL) \\\n\t  destroy',
    'reset: down ; @echo done',
    'again:\n\t$(MAKE) down',
    'stack:\n\tcd apps && pulumi ${ACTION}',
    'forever:\n\t$(MAKE) forever',
    'maybe:\nifdef CI\n\tpulumi destroy\nendif',
    'all: wipe',
    'wipe:',
  ].join('\r\n'),
  'ops/stack.sh': 'cd "$(dirname "$0")"\ncase $1 in down) pulumi destroy ;; *) rm -rf ../lib/gen ;; esac\n',
});

describe('tasks', () => {
  testCommands(repo, {
    destroy: [
      'npm run down',
      'cd lib && yarn fresh',
      'npm run stack -- destroy',
      'pnpm --filter web clean',
      'npm run clean -w apps/web',
      'pnpm -r clean',
      'make down',
      'make reset',
      'make again',
      'make stack ACTION=destroy',
      'cd lib && make -C .. down',
      'sh ops/stack.sh down',
      './ops/stack.sh down',
    ],
    pass: [
      ...['build', 'stack', 'loop', 'help', 'ci', 'clean'].map((script) => `npm run ${script}`),
      ...['', 'stack', 'forever', 'maybe', '-n down'].map((goal) => `make ${goal}`),
      'sh ops/stack.sh up',
    ],
  });
});

describe('what a rule leaves alone', () => {
  const rules = [
    ruleOf('mocha', onCommand('mocha'), { instead: 'run `npm test`' }),
    ruleOf('direct', onCommand('codegen'), { text: 'Never run `codegen` directly.' }),
    ruleOf('pytest', onCommand('pytest', { except: ['uv run pytest'] })),
    ruleOf('force', onCommand('git push --force'), { instead: 'rebase, then `git push`' }),
    ruleOf('rm', onCommand('rm -rf')),
    ruleOf('wipe', onCommand('make wipe')),
    ruleOf('local', onCommand('vite'), { directory: 'apps/web' }),
    ruleOf('trunk', onCommand('git commit', { branches: ['main'] })),
    ruleOf('stubs', onPaths('edit', ['stubs/']), { instead: 'run `protoc`' }),
    ruleOf('client', onPaths('edit', ['client/']), { why: 'it is generated' }),
  ];
  testCommands(
    repo,
    {
      mocha: ['mocha', 'npx mocha', 'npm run spec'],
      direct: ['codegen'],
      pytest: ['pytest', 'poetry run pytest'],
      force: ['git push -f'],
      rm: ['rm -rf out'],
      wipe: ['make all'],
      local: ['cd apps/web && vite', 'pnpm --filter web exec vite'],
      trunk: ['git commit -m x', 'git switch -c topic && git checkout main && git commit'],
      stubs: ['tsc --outDir stubs/js'],
      pass: [
        'npm test',
        'npm run build',
        'uv run pytest -x',
        'vite',
        'git switch -c topic && git commit -m x',
        'protoc --go_out=stubs/go api.proto',
        'openapi -o client/index.ts',
      ],
    },
    { rules },
  );
});
