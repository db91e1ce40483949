import { projectOf } from '../support/project.ts';

function restrictionOf(file: string, rule: string, others: string[] = [], gitignore = '') {
  const files = {
    ...Object.fromEntries(others.map((path) => [path, ''])),
    '.gitignore': gitignore,
    [file]: rule,
  };
  return projectOf(files).compiled[0]?.restrictions[0];
}

test.each([
  // Instruction file, path as written, other files, pattern
  ['AGENTS.md', 'gen/', ['gen/a.ts', 'web/gen/b.ts'], 'gen/'],
  ['AGENTS.md', 'package.json', ['package.json', 'web/package.json'], 'package.json'],
  ['AGENTS.md', '_types.py', ['src/app/_types.py'], '**/_types.py'],
  ['AGENTS.md', 'dist/', [], '**/dist/'],
  ['AGENTS.md', '*.spec.ts', [], '**/*.spec.ts'],
  ['AGENTS.md', '.env', ['.env'], '**/.env'],
  ['AGENTS.md', './out/', [], 'out/'],
  ['AGENTS.md', '/out', [], 'out'],
  ['AGENTS.md', 'db\\old\\', [], 'db/old/'],
  ['AGENTS.md', 'app/[id]/', [], 'app/[id]/'],
  ['AGENTS.md', 'plugins/<name>/gen/{time}-{a,b}.js', [], 'plugins/*/gen/*-{a,b}.js'],
  ['web/AGENTS.md', 'gen/', ['web/gen/a.ts', 'gen/b.ts'], 'web/gen/'],
  ['web/AGENTS.md', 'gen/', ['gen/b.ts'], 'gen/'],
  ['web/AGENTS.md', './gen/', ['gen/b.ts'], 'web/gen/'],
  ['web/AGENTS.md', '/gen/', ['web/gen/a.ts', 'gen/b.ts'], 'gen/'],
  ['web/AGENTS.md', 'web/.next/*', [], 'web/.next/*'],
  ['web/AGENTS.md', '../gen/**', [], 'gen/**'],
  ['web/AGENTS.md', '.env', ['.env'], 'web/**/.env'],
  ['.claude/rules/db.md', 'db/old/', [], 'db/old/'],
])('in %s, %s beside %j is %s', (file, written, others, pattern) => {
  expect(restrictionOf(file, `Never edit \`${written}\`.`, others)).toMatchObject({ paths: [pattern] });
});

test('a name that git ignores in one place only means that place', () => {
  const paths = (gitignore: string) =>
    restrictionOf('AGENTS.md', 'Never read `data/`.', ['src/data/a.ts'], gitignore);
  expect(paths('/data/')).toMatchObject({ paths: ['data/'] });
  expect(paths('data/')).toMatchObject({ paths: ['**/data/'] });
});

test('a path outside the repository is not compiled', () => {
  expect(restrictionOf('AGENTS.md', 'Never edit `../other/`.')).toBeUndefined();
});

test.each([
  ['gen/', 'gen/index.ts', 'gen/index.ts'],
  ['gen/', 'README.md', '**/README.md'],
  ['gen/', 'custom/a.ts', '**/custom/a.ts'],
  ['.env*', '.env.example', '**/.env.example'],
  ['**/package.json', 'package.json', 'package.json'],
])('%s except %s spares %s', (target, written, pattern) => {
  const rule = `Never edit \`${target}\`, except \`${written}\`.`;
  expect(restrictionOf('AGENTS.md', rule, ['gen/index.ts', 'README.md', '.env.example'])).toMatchObject({
    except: [pattern],
  });
});

test('unrelated files do not change the policy', () => {
  const rules = {
    'AGENTS.md': '- Never edit `gen/`, `_types.py` or `*.snap`.\n- Never commit `.env`.',
    'gen/a.ts': '',
  };
  const more = { 'a/_types.py': '', 'b/_types.py': '', 'x.snap': '', 'web/gen/b.ts': '', 'web/.env': '' };
  expect(projectOf({ ...rules, ...more }).compiled).toEqual(projectOf(rules).compiled);
});

test("a child file's commands apply below its directory, and only enforceable rules are compiled", () => {
  expect(
    projectOf({ 'web/AGENTS.md': 'Never use `any`. Never run `npm`. Why: we use pnpm.' }).compiled,
  ).toEqual([
    {
      id: 'run-npm',
      tier: 'never',
      file: 'web/AGENTS.md',
      text: 'Never run `npm`.',
      why: 'we use pnpm',
      directory: 'web',
      restrictions: [{ type: 'command', commands: ['npm'], except: [], branches: [] }],
    },
  ]);
});
