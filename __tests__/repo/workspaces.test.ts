import { Snapshot } from '../../src/repo/snapshot.ts';
import { workspacePackages } from '../../src/repo/workspaces.ts';

const named = (name: string) => JSON.stringify({ name });

test.each([
  [
    'npm',
    {
      'package.json': '{"workspaces":["./apps/*/"]}',
      'apps/web/package.json': named('@x/web'),
      'apps/web/fixture/package.json': '{}',
      'apps/notes/a.md': '',
    },
    [{ directory: 'apps/web', name: '@x/web' }],
  ],
  [
    'yarn',
    { 'package.json': '{"workspaces":{"packages":["ui"]}}', 'ui/package.json': '{}' },
    [{ directory: 'ui' }],
  ],
  [
    'pnpm, with an exclusion',
    {
      'pnpm-workspace.yaml': 'packages:\n  - .\n  - libs/**\n  - "!**/test/**"\n',
      'package.json': '{}',
      'libs/a/b/package.json': named('b'),
      'libs/a/test/c/package.json': '{}',
    },
    [{ directory: 'libs/a/b', name: 'b' }],
  ],
  [
    'Cargo, one level down',
    {
      'rs/Cargo.toml': '[workspace]\nmembers = ["crates/*"]\nexclude = ["crates/old"]',
      'rs/crates/core/Cargo.toml': '[package]\nname = "x-core"',
      'rs/crates/old/Cargo.toml': '',
    },
    [{ directory: 'rs/crates/core', name: 'x-core' }],
  ],
  [
    'go.work',
    {
      'go.work': 'go 1.24\r\n\r\nuse (\r\n\t./api // public\r\n)\r\nuse ./cli\r\n',
      'api/go.mod': 'module x.test/api\n',
      'cli/go.mod': '',
      'tools/go.mod': '',
    },
    [{ directory: 'api', name: 'x.test/api' }, { directory: 'cli' }],
  ],
  [
    'uv',
    {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["py/*"]',
      'py/etl/pyproject.toml': '[project]\nname = "etl"',
    },
    [{ directory: 'py/etl', name: 'etl' }],
  ],
  [
    'Maven',
    { 'pom.xml': '<modules><module>core</module></modules>', 'core/pom.xml': '' },
    [{ directory: 'core' }],
  ],
  [
    'Gradle',
    {
      'settings.gradle': "include ':app',\n  ':lib:net'\n",
      'app/build.gradle': '',
      'lib/net/build.gradle.kts': '',
    },
    [{ directory: 'app' }, { directory: 'lib/net' }],
  ],
  [
    'broken manifests',
    { 'pnpm-workspace.yaml': 'packages: [', 'Cargo.toml': '[[', 'a/package.json': '{}' },
    [],
  ],
  [
    'a workspace in a fixture',
    { 'test/mono/package.json': '{"workspaces":["*"]}', 'test/mono/a/package.json': '{}' },
    [],
  ],
])('the packages that are found: %s', (_, files, expected) => {
  expect(workspacePackages(Snapshot.of(files))).toEqual(expected);
});
