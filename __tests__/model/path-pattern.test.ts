import { coversPath, expandBraces, matchesPattern, reachesInto } from '../../src/model/path-pattern.ts';

test.each([
  ['db/migrations/', 'db/migrations/001.sql', true],
  ['db/migrations/', 'db/migrations', true],
  ['db/migrations/', 'db/migrations_old/001.sql', false],
  ['db/migrations/', 'test/db/migrations/001.sql', false],
  ['**/.env*', '.env', true],
  ['**/.env*', 'services/api/.env.local', true],
  ['*.lock', 'web/yarn.lock', false],
  ['apps/*/migrations/', 'apps/shop/migrations/0001.py', true],
  ['apps/*/migrations/', 'apps/a/b/migrations/0001.py', false],
  ['src/**/*.gen.{ts,js}', 'src/a/b/c.gen.js', true],
  ['v?.sql', 'v10.sql', false],
  ['app/[id]/', 'app/[id]/page.tsx', true],
  ['app/[id]/', 'app/i/page.tsx', false],
  [`${'*a'.repeat(60)}b`, 'a'.repeat(200), false],
  [`${'**/a/'.repeat(60)}b`, `${'a/'.repeat(200)}c`, false],
])('%s against %s is %s', (pattern, path, expected) => {
  expect(matchesPattern(pattern, path)).toBe(expected);
});

test('an exception wins over a path', () => {
  const restriction = { paths: ['**/.env*'], except: ['**/.env*.example'] };
  expect(['.env', '.env.example'].map((path) => coversPath(restriction, path))).toEqual([true, false]);
});

test('braces expand in order, and only so far', () => {
  expect(expandBraces('{a,b}/{c,d}')).toEqual(['a/c', 'a/d', 'b/c', 'b/d']);
  expect(expandBraces('{a,b}'.repeat(40)).length).toBeLessThan(300);
});

test.each([
  ['db/migrations/', '', true],
  ['db/migrations/', 'db', true],
  ['db/migrations/', 'db/migrations/2024', true],
  ['db/migrations/', 'db/seeds', false],
  ['apps/*/gen/', 'apps/shop', true],
  ['apps/*/gen/', 'apps/shop/src', false],
  ['*.lock', 'web', false],
  ['**/.env', 'a/b/c', true],
  ['{api,web}/gen', 'docs', false],
])('%s reaching into "%s" is %s', (pattern, directory, expected) => {
  expect(reachesInto(pattern, directory)).toBe(expected);
});
