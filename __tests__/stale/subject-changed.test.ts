import { entriesOf, keepChanging, kindsOf, reportOf, startedRepo } from './aged-repo.ts';

describe('old rules whose subject has changed', () => {
  const ASK = '- Ask before editing `billing/`.';
  const filesIn = (directory: string, length: number) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [`${directory}/${at}.py`, 'old']));
  const FILES = { ...filesIn('billing', 6), ...filesIn('shop', 30) };

  test.each([
    ['a boundary', ASK, 400, 6, ['subject-changed']],
    ['not guidance, which expects work there', '- Never use floats in `billing/`.', 400, 6, []],
    ['a young rule', ASK, 100, 6, []],
    ['many commits to few of the files', ASK, 400, 2, []],
    ['a rule with a review date', `${ASK} Review: 2032-01.`, 400, 6, []],
  ])('%s', async (_, rule, days, spread, kinds) => {
    const repo = startedRepo(`${rule}\n`, FILES, days);
    keepChanging(repo, 10, (turn) => `billing/${turn % spread}.py`);
    expect(await kindsOf(repo)).toEqual(kinds);
  });

  test('guidance whose directory now holds other files', async () => {
    const repo = startedRepo('- Never use floats in `billing/`.\n', FILES).remove('billing');
    keepChanging(repo, 10, (turn) => `billing/${turn}.rs`);
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'subject-changed', evidence: expect.stringContaining('removed 6 of the 6 files') },
    ]);
  });

  test('in a shallow clone, no date is guessed', async () => {
    const repo = startedRepo(`${ASK}\n`, FILES);
    keepChanging(repo, 12, (turn) => `billing/${turn % 6}.py`, 300);
    expect((await entriesOf(repo))[0].evidence).toMatch(/\(2030-05-11\).*12 commits.*6 of the 6 files/);
    expect(await reportOf(repo.clone('--depth=12'))).toMatchObject({ history: 'shallow', entries: [] });
  });
});
