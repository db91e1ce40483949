// The real tools, on a repository that they accept before it is onboarded.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ALL_AGENTS, changedFiles } from '../support/cli.ts';
import { logisticsRepo } from '../support/logistics.ts';
import { PROJECT_ROOT } from '../support/scratch-repo.ts';

const installed = (file) => path.join(PROJECT_ROOT, 'node_modules', file);
const ESLINT_CONFIG = `import js from '${pathToFileURL(installed('@eslint/js/src/index.js'))}';
export default [js.configs.recommended, { ignores: ['services/*/src/'] }];\n`;

const PRETTIER = { check: ['prettier', '--check', '.'], write: ['prettier', '--write', '.'] };
const BIOME = {
  check: ['biome', 'ci', '--colors=off', '--error-on-warnings', '.'],
  write: ['biome', 'check', '--write', '.'],
};

function run(repo, [program, ...args]) {
  const { status, stdout, stderr } = spawnSync(installed(`.bin/${program}`), args, {
    cwd: repo.root,
    env: repo.env,
    encoding: 'utf8',
  });
  return status === 0 ? 'passes' : stdout + stderr;
}

test.each([
  ['ESLint', { check: ['eslint', '--max-warnings=0', '.'] }, { 'eslint.config.mjs': ESLINT_CONFIG }],
  ['Prettier at its defaults', PRETTIER, {}],
  ['Prettier with a style of its own', PRETTIER, { '.prettierrc': '{ "singleQuote": true, "tabWidth": 4 }' }],
  ['Biome at its defaults', BIOME, { 'biome.json': '{}' }],
  ['Biome without a config', BIOME, { 'package.json': '{ "devDependencies": { "@biomejs/biome": "2" } }' }],
  [
    'Biome with spaces',
    BIOME,
    { 'biome.json': '{ "formatter": { "indentStyle": "space", "indentWidth": 4 } }' },
  ],
])('onboarding adds no failure to %s', (_, { check, write = check }, files) => {
  const repo = logisticsRepo(files);
  run(repo, write);
  expect(run(repo, check)).toBe('passes');
  expect(repo.cli(['init', '--yes', '--agents', ALL_AGENTS]).status).toBe(0);
  expect(run(repo, check)).toBe('passes');
});

test('Biome 1 is told in its own config to ignore the guard, until remove', () => {
  const config = '{\n  "$schema": "https://biomejs.dev/schemas/1.9.4/schema.json"\n}\n';
  const repo = logisticsRepo({ 'biome.json': config });
  repo.cli(['sync']);
  expect(JSON.parse(repo.read('biome.json')).files).toEqual({ ignore: ['.agents-init'] });
  repo.cli(['remove']);
  expect(changedFiles(repo)).toEqual([]);
});
