import js from '@eslint/js';
import { Linter } from 'eslint';
import { check } from 'prettier';
import { pluginText } from '../../../../src/agents/hooks/install/opencode-plugin.ts';

describe.each([true, false])('with failClosed %s, the plugin passes', (failClosed) => {
  const text = pluginText(failClosed);

  test.each([
    ['as recommended', {}],
    ['with rules of style', { quotes: ['error', 'single'], semi: ['error', 'never'] }],
  ])('ESLint %s, without a warning', (_, rules) => {
    expect(new Linter().verify(text, [js.configs.recommended, { rules }])).toEqual([]);
  });

  test.each([{}, { singleQuote: true, useTabs: true }])('Prettier with %j', async (options) => {
    expect(await check(text, { parser: 'babel', ...options })).toBe(true);
  });
});
