import { parsePolicy } from '../../src/model/policy.ts';

const rule = {
  id: 'edit-gen',
  tier: 'never',
  file: 'AGENTS.md',
  text: 'Never edit `gen/`.',
  restrictions: [{ type: 'path', verbs: ['edit'], paths: ['gen/'], except: [] }],
};
const policy = { version: 1, guard: { sha256: 'abc' }, rules: [rule] };
const changed = (fields: object) => JSON.stringify({ ...policy, ...fields });

test('reads a policy saved with a byte-order mark and CRLF', () => {
  const text = `\uFEFF${JSON.stringify(policy, undefined, 2).replaceAll('\n', '\r\n')}`;
  expect(parsePolicy(text)).toEqual(policy);
});

test.each([
  ['', 'not valid JSON'],
  ['{\n<<<<<<< HEAD\n}', 'merge conflict'],
  ['[]', 'no version'],
  [changed({ version: 99 }), 'format version 99'],
  [changed({ version: 0 }), 'version is unknown'],
  [changed({ guard: {} }), 'digest'],
  [changed({ baseBranch: 1 }), 'base branch'],
  [changed({ rules: {} }), 'no list of rules'],
  [changed({ rules: [rule, { ...rule, tier: 'always' }] }), 'rule 2'],
  [changed({ rules: [{ ...rule, restrictions: [{ type: 'command', commands: ['x'] }] }] }), 'rule 1'],
  [changed({ rules: [{ ...rule, restrictions: [{ ...rule.restrictions[0], verbs: ['burn'] }] }] }), 'rule 1'],
])('rejects %j', (text, cause) => {
  expect(() => parsePolicy(text)).toThrow(cause);
});
