import { daysAgo, entriesOf, kindsOf, neverSection, startedRepo } from './aged-repo.ts';

describe('what has gone', () => {
  test('a moved path comes with its commit and its new name', async () => {
    const repo = startedRepo('Rates are in `src/rates.ts`.\n', {
      'src/rates.ts': 'rates',
      'src/app.ts': 'app',
    });
    repo.git('mv', 'src/rates.ts', 'src/prices.ts');
    const moved = repo.commit('Rename', '2031-05-01T12:00:00Z');
    const [entry] = await entriesOf(repo);
    expect(entry).toMatchObject({ kind: 'gone', file: 'AGENTS.md', line: 1, subject: 'src/rates.ts' });
    expect(entry.evidence).toContain(`\`src/prices.ts\` in ${moved.slice(0, 7)} (2031-05-01)`);
  });

  test('a boundary whose directory moved is reported once', async () => {
    const repo = startedRepo(neverSection('Never edit `legacy/core/`.'), {
      'legacy/core/a.c': 'a',
      'legacy/b.c': 'b',
    });
    repo.git('mv', 'legacy/core', 'legacy/kernel');
    repo.commit('Move', daysAgo(3));
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'matches-nothing', evidence: expect.stringContaining('legacy/kernel') },
    ]);
  });

  test('a boundary that only its child file keeps alive matches nothing', async () => {
    const repo = startedRepo(neverSection('Never edit `legacy/`.'), {
      'legacy/a.c': 'a',
      'legacy/AGENTS.md': '# legacy\n',
    });
    const removed = repo.remove('legacy/a.c').commit('Remove', daysAgo(3));
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'matches-nothing', subject: 'legacy/', evidence: expect.stringContaining(removed.slice(0, 7)) },
    ]);
  });

  test('a rule written to keep removed files away is left alone', async () => {
    const repo = startedRepo('# Shop\n', { 'legacy/a.c': 'a', 'legacy/.gitkeep': '' });
    repo.remove('legacy/a.c').commit('Remove', daysAgo(30));
    repo.write({ 'AGENTS.md': neverSection('Never edit `legacy/`.') }).commit('Rule', daysAgo(20));
    expect(await kindsOf(repo)).toEqual([]);
  });
});
