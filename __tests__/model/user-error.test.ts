import { describeFailure, UserError } from '../../src/model/user-error.ts';

test('a failure that the user can mend is told by its cause and its fix', () => {
  expect(describeFailure(new UserError('No such file.', 'Create it.'))).toEqual([
    'No such file.',
    'Create it.',
  ]);
});

test.each([
  [new TypeError('boom'), 'TypeError: boom'],
  ['a bare string', 'a bare string'],
  [undefined, 'undefined'],
])('anything else is a bug, whatever was thrown: %s', (thrown, shown) => {
  expect(describeFailure(thrown).slice(0, 2)).toEqual([expect.stringContaining('hit a bug'), shown]);
});
