import { markNew } from '../../src/lint/new-findings.ts';

const finding = (fields = {}) => ({
  check: 'stale-path',
  severity: 'warning',
  file: 'AGENTS.md',
  line: 3,
  subject: 'a b',
  ...fields,
});

test.each([
  ['a moved line', [{ line: 40 }], [false]],
  ['a rewrapped subject', [{ subject: 'a\n  b' }], [false]],
  ['a move to another file', [{ file: 'api/AGENTS.md' }], [false]],
  ['a milder finding', [{ severity: 'notice' }], [false]],
  ['a more severe finding', [{ severity: 'error' }], [true]],
  ['a copy in another file', [{ file: 'api/AGENTS.md' }, {}], [true, false]],
  ['another subject', [{ subject: 'c' }], [true]],
  ['another variant', [{ variant: 'codex' }], [true]],
  ['another check', [{ check: 'vague-rule' }], [true]],
  ['a second occurrence', [{}, { line: 9 }], [false, true]],
])('what is new against one old warning: %s', (_name, now, expected) => {
  expect(markNew(now.map(finding), [finding()]).map((one) => one.new)).toEqual(expected);
});
