import { rootCommands } from '../../../../src/project/survey/commands/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { emptyFiles, packageJson } from '../../../support/files.ts';
import { commandsOf } from './found.ts';

const workflow = (...steps: (string | object)[]) => ({
  '.github/workflows/ci.yml': JSON.stringify({
    on: ['pull_request'],
    jobs: { check: { steps: steps.map((run) => (typeof run === 'string' ? { run } : run)) } },
  }),
});

describe('CI', () => {
  const GO = ['build: go build ./...', 'test: go test ./...', 'lint: go vet ./...'];

  test.each([
    [
      'knows the flags',
      { ...emptyFiles('manage.py'), ...workflow('python manage.py test \\\n  --parallel') },
      ['test: python manage.py test --parallel'],
    ],
    [
      'loses the flags that are for the runner',
      { ...emptyFiles('Gemfile', 'bin/rubocop'), ...workflow('bin/rubocop -f github') },
      ['lint: bin/rubocop'],
    ],
    [
      'names a script of its own',
      { 'scripts/test.sh': '', ...workflow('./scripts/test.sh', './scripts/lint.sh') },
      ['test: ./scripts/test.sh'],
    ],
    [
      'names a task',
      {
        'package.json': packageJson({ 'test:ci': 'jest' }),
        ...workflow('npm ci && npm run test:ci', 'npm run lint'),
      },
      ['test: npm run test:ci'],
    ],
    [
      'in GitLab',
      { 'go.mod': '', '.gitlab-ci.yml': 'unit:\n  script:\n    - go test -race ./...\n' },
      GO.with(1, 'test: go test -race ./...'),
    ],
    [
      'is not followed into shards',
      { ...emptyFiles('go.mod', 'a/a.go', 'b/b.go'), ...workflow('go test ./a/...', 'go test ./b/...') },
      GO,
    ],
    [
      'is not followed into variables or reports',
      { 'go.mod': '', ...workflow('go test ${{ matrix.dir }}', 'go test -coverprofile=c.out ./...') },
      GO,
    ],
    ['is not followed to a path that is gone', { 'go.mod': '', ...workflow('go test ./gone/...') }, GO],
    ['is not believed without a manifest', workflow('cargo test'), []],
    [
      'shows which other directories matter',
      {
        'go.mod': '',
        ...Object.fromEntries(
          ['web', 'admin', 'unused'].map((name) => [`${name}/package.json`, packageJson({ lint: 'eslint' })]),
        ),
        ...workflow({ run: 'npm run lint', 'working-directory': 'web' }, 'npm --prefix admin run lint'),
      },
      [...GO, 'lint in admin: npm run lint', 'lint in web: npm run lint'],
    ],
  ])('%s', (_, files, expected) => {
    expect(commandsOf(files)).toEqual(expected);
  });

  test('is the evidence for what it runs', () => {
    const files = {
      'package.json': packageJson({ build: 'tsc', test: 'mocha' }),
      ...workflow('npm run test'),
    };
    expect(rootCommands(Snapshot.of(files)).map(({ evidence }) => evidence)).toEqual([
      'defined in `package.json`',
      '`.github/workflows/ci.yml` runs it',
    ]);
  });
});
