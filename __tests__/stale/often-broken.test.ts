import { daysAgo, entriesOf, FROZEN, keepChanging, kindsOf, neverSection, startedRepo } from './aged-repo.ts';

describe('rules that commits keep breaking', () => {
  const oldMigration = () => 'db/migrations/001_a.sql';

  test('names the commits, and the file to except', async () => {
    const repo = startedRepo(neverSection(FROZEN));
    const commits = keepChanging(repo, 3, oldMigration);
    const [entry, ...others] = await entriesOf(repo);
    expect([entry.kind, entry.line, others]).toEqual(['often-broken', 3, []]);
    for (const commit of commits) expect(entry.evidence).toContain(commit.slice(0, 7));
    expect(entry.action).toMatch(/`db\/migrations\/001_a.sql` must keep changing/);
  });

  test.each([
    ['twice is no habit', neverSection(FROZEN), 2, oldMigration],
    ['Ask first may have been asked', '- Ask before editing `db/migrations/`.\n', 3, oldMigration],
    ['regenerating is normal', neverSection('Never edit `src/generated/`.'), 3, () => 'src/generated/api.ts'],
    ['updating a lockfile is normal', neverSection('Never edit `yarn.lock`.'), 3, () => 'yarn.lock'],
  ])('%s', async (_, agents, times, file) => {
    const repo = startedRepo(agents);
    keepChanging(repo, times, file);
    expect(await kindsOf(repo)).toEqual([]);
  });

  test.each([
    ['CRLF and a BOM', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('are found in a file saved with %s', async (_, save) => {
    const repo = startedRepo('', { 'AGENTS.md': save(`- ${FROZEN}\n`) });
    keepChanging(repo, 3, oldMigration);
    expect(await kindsOf(repo)).toEqual(['often-broken']);
  });

  test('commits from before the rule, or from long ago, do not count', async () => {
    const repo = startedRepo(neverSection(FROZEN));
    keepChanging(repo, 3, oldMigration, 200);
    keepChanging(repo, 3, () => 'app/main.c', 20);
    repo.write({ 'AGENTS.md': neverSection(FROZEN, 'Never edit `app/`.') }).commit('Rule', daysAgo(10));
    expect(await kindsOf(repo)).toEqual([]);
  });

  test('mending a new migration before its branch is merged breaks nothing', async () => {
    const repo = startedRepo(neverSection(FROZEN));
    repo.git('checkout', '-qb', 'topic');
    keepChanging(repo, 4, () => 'db/migrations/002_b.sql');
    repo.git('checkout', '-q', 'main');
    repo.git('merge', '-q', '--no-ff', '--no-commit', 'topic');
    repo.commit('Merge', daysAgo(20));
    expect(await kindsOf(repo)).toEqual([]);
  });
});
