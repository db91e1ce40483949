import { violatedPath } from '../../src/project/violations.ts';

const CHANGES = {
  add: { status: 'added', path: 'db/2.sql' },
  modify: { status: 'modified', path: 'db/1.sql' },
  delete: { status: 'deleted', path: 'db/1.sql' },
  'move out': { status: 'renamed', from: 'db/1.sql', path: 'old/1.sql' },
  'move in': { status: 'renamed', from: 'new/2.sql', path: 'db/2.sql' },
  'modify the exception': { status: 'modified', path: 'db/LATEST.sql' },
  'modify a look-alike': { status: 'modified', path: 'db_old/1.sql' },
  'modify the child file': { status: 'modified', path: 'db/AGENTS.md' },
};

test.each([
  ['edit', ['add', 'modify', 'delete', 'move out', 'move in', 'modify the child file']],
  ['change-existing', ['modify', 'delete', 'move out']],
  ['create', ['add', 'move in']],
  ['delete', ['delete', 'move out']],
  ['commit', ['add', 'modify', 'move in', 'modify the child file']],
  ['read', []],
])('%s forbids %j', (verb, forbidden) => {
  const restriction = { type: 'path', verbs: [verb], paths: ['db/'], except: ['db/LATEST.sql'] };
  expect(Object.keys(CHANGES).filter((name) => violatedPath(restriction, CHANGES[name]))).toEqual(forbidden);
});

test('a name with separate accents comes under a rule with composed ones', () => {
  const restriction = { type: 'path', verbs: ['edit'], paths: ['caf\u00e9/'], except: ['**/th\u00e9'] };
  const paths = ['cafe\u0301/menu', 'cafe\u0301/the\u0301', 'cafe/menu'];
  expect(paths.filter((path) => violatedPath(restriction, { status: 'added', path }))).toEqual([paths[0]]);
});
