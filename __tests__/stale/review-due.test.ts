import { FROZEN, kindsOf, neverSection, startedRepo } from './aged-repo.ts';

test.each([
  ['2031-05', ['review-due']],
  ['2031-06', []],
  ['2031-06-14', ['review-due']],
  ['2031-06-15', []],
])('on 2031-06-15, `Review: %s` gives %j', async (date, kinds) => {
  expect(await kindsOf(startedRepo(neverSection(`${FROZEN} Review: ${date}.`)))).toEqual(kinds);
});
