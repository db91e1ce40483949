import { emptyFiles, packageJson } from '../../../support/files.ts';
import { commandsOf } from './found.ts';

const MEMBER = { 'apps/api/package.json': packageJson({ test: 'jest' }, { name: '@shop/api' }) };
const ROOT = packageJson({ test: 'turbo run test' }, { workspaces: ['apps/*'] });

test.each([
  [
    'npm',
    { 'package.json': ROOT, ...MEMBER },
    ['test: npm test', 'test-one: npm run test --workspace @shop/api'],
  ],
  [
    'pnpm',
    { 'package.json': ROOT, 'pnpm-lock.yaml': '', ...MEMBER },
    ['test: pnpm run test', 'test-one: pnpm --filter @shop/api run test'],
  ],
  [
    'yarn',
    { 'package.json': ROOT, 'yarn.lock': '', ...MEMBER },
    ['test: yarn run test', 'test-one: yarn workspace @shop/api run test'],
  ],
  [
    'bun',
    { 'package.json': ROOT, 'bun.lock': '', ...MEMBER },
    ['test: bun run test', 'test-one: bun run --filter @shop/api test'],
  ],
  [
    'packageManager over a stray lockfile',
    {
      'package.json': packageJson({ lint: 'eslint .' }, { packageManager: 'pnpm@10.1.0' }),
      'package-lock.json': '',
    },
    ['lint: pnpm run lint'],
  ],
  [
    'one Node package',
    { 'package.json': packageJson({ test: 'vitest run' }), 'src/a b.test.ts': '' },
    ['test: npm test', "test-one: npm test -- 'src/a b.test.ts'"],
  ],
  [
    'pytest under uv',
    {
      'pyproject.toml': '[tool.ruff]\n[tool.mypy]\n[tool.pytest.ini_options]',
      ...emptyFiles('uv.lock', 'tests/unit/test_a.py', 'tests/test_b.py'),
    },
    [
      'test: uv run pytest',
      'test-one: uv run pytest tests/unit',
      'lint: uv run ruff check .',
      'typecheck: uv run mypy .',
    ],
  ],
  [
    'Django',
    emptyFiles('manage.py', 'fleet/tests.py'),
    ['test: python manage.py test', 'test-one: python manage.py test fleet'],
  ],
  [
    'Django in a subdirectory',
    emptyFiles('requirements.txt', 'site/manage.py', 'site/fleet/tests/test_a.py'),
    ['test: python site/manage.py test site/', 'test-one: python site/manage.py test fleet'],
  ],
  [
    'Go',
    emptyFiles('go.mod', 'store/a_test.go', '.golangci.yml'),
    [
      'build: go build ./...',
      'test: go test ./...',
      'test-one: go test ./store/...',
      'lint: golangci-lint run',
    ],
  ],
  [
    'a Go workspace, where ./... matches nothing',
    { 'go.work': 'use (\n./api\n./cli\n)', ...emptyFiles('api/go.mod', 'cli/go.mod') },
    [
      'build: go build ./api/... ./cli/...',
      'test: go test ./api/... ./cli/...',
      'lint: go vet ./api/... ./cli/...',
    ],
  ],
  [
    'Rust',
    {
      'Cargo.toml': '[workspace]\nmembers = ["crates/*"]',
      'crates/core/Cargo.toml': '[package]\nname = "shop-core"',
    },
    [
      'build: cargo build --workspace',
      'test: cargo test --workspace',
      'test-one: cargo test -p shop-core',
      'lint: cargo clippy --workspace',
      'format: cargo fmt',
    ],
  ],
  [
    'Rails',
    emptyFiles(
      'Gemfile',
      'bin/rails',
      'bin/rubocop',
      '.rubocop.yml',
      'test/models/a_test.rb',
      'test/b_test.rb',
    ),
    ['test: bin/rails test', 'test-one: bin/rails test test/models', 'lint: bin/rubocop'],
  ],
  [
    'RSpec',
    emptyFiles('Gemfile', 'spec/a_spec.rb'),
    ['test: bundle exec rspec', 'test-one: bundle exec rspec spec/a_spec.rb'],
  ],
  [
    'Laravel',
    { 'composer.json': packageJson({ lint: ['phpcs'] }), ...emptyFiles('artisan', 'tests/ATest.php') },
    ['test: php artisan test', 'lint: composer lint'],
  ],
  [
    'Gradle',
    {
      'settings.gradle': "include ':svc:api'",
      ...emptyFiles('gradlew', 'svc/api/build.gradle', 'svc/api/src/test/A.java'),
    },
    ['build: ./gradlew assemble', 'test: ./gradlew test', 'test-one: ./gradlew :svc:api:test'],
  ],
  [
    'Maven',
    { 'pom.xml': '<module>api</module>', ...emptyFiles('api/pom.xml', 'api/src/test/A.java') },
    ['build: mvn package -DskipTests', 'test: mvn test', 'test-one: mvn test -pl api -am'],
  ],
  [
    '.NET',
    emptyFiles('Shop.sln', 'tests/Shop.Tests/Shop.Tests.csproj'),
    [
      'build: dotnet build',
      'test: dotnet test',
      'test-one: dotnet test tests/Shop.Tests/Shop.Tests.csproj',
      'format: dotnet format',
    ],
  ],
  [
    'make in front of a tool',
    {
      Makefile: 'test:\n\tgo test ./services/$(SERVICE)/...\ninstall:\n\tcp a /usr/bin\n',
      ...emptyFiles('go.mod', 'services/api/a.go'),
    },
    ['build: go build ./...', 'test: make test', 'test-one: make test SERVICE=api', 'lint: go vet ./...'],
  ],
  [
    'a just recipe that needs its argument',
    { justfile: 'lint:\n  ruff check\n\ntest package:\n  pytest libs/{{package}}\n', 'libs/core/a.py': '' },
    ['test-one: just test core', 'lint: just lint'],
  ],
  [
    'parts with no manifest above them',
    {
      'web/package.json': packageJson({ test: 'jest', format: 'prettier -w .' }),
      'examples/a/package.json': packageJson({ test: 'jest' }),
    },
    ['test in web: npm test'],
  ],
  [
    'no placeholder, watcher or script that destroys data',
    {
      'package.json': packageJson({
        test: 'echo "Error: no test specified" && exit 1',
        build: 'tsc --watch',
        lint: 'npm run fresh',
        fresh: 'prisma migrate reset',
      }),
    },
    [],
  ],
  [
    'empty and broken manifests',
    {
      'package.json': '{"scripts": [',
      'pyproject.toml': '[[',
      '.github/workflows/ci.yml': 'a: [',
      ...emptyFiles('Gemfile', 'Makefile'),
    },
    [],
  ],
])('the commands that are found: %s', (_, files, expected) => {
  expect(commandsOf(files)).toEqual(expected);
});
