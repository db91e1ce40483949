import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src/ imports only from the rows above its own. */
const LAYERS = [
  ['model'],
  ['guard'],
  ['repo'],
  ['markdown'],
  ['agents'],
  ['project'],
  ['checks'],
  ['lint', 'stale', 'explain', 'verify'],
  ['scaffold'],
  ['render'],
  ['cli', 'action'],
];

const GUARD_PACKAGES = {
  regex: '^(?!\\.|node:|unbash$)',
  message: 'The guard may use only model, Node and the shell parser.',
};

const layerRules = LAYERS.flatMap((row, index) =>
  row.map((folder) => {
    const forbidden = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    const upward = {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `src/${folder} may import only from the layers above it (docs/architecture.md).`,
    };
    const patterns = ['model', 'guard'].includes(folder) ? [upward, GUARD_PACKAGES] : [upward];
    return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }),
);

const processAccess = ['argv', 'env', 'exit', 'exitCode', 'stdin', 'stdout', 'stderr'].map((property) => ({
  object: 'process',
  property,
  message: 'Only cli, action and the guard entry touch the process; pass the value in.',
}));

export default defineConfig(
  { ignores: ['dist/', 'coverage/', '.tools/', '__tests__/**/fixtures/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['__tests__/**'], extends: [ts.configs.recommended], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**', 'src/action/**', 'src/guard/main.ts'],
    rules: { 'no-restricted-properties': ['error', ...processAccess] },
  },
  layerRules,
);
