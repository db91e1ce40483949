import { GENERATED_GO } from '../support/files.ts';
import {
  configWith,
  daysAgo,
  entriesOf,
  FROZEN,
  keepChanging,
  kindsOf,
  neverSection,
  startedRepo,
} from './aged-repo.ts';

describe('directories that no rule covers', () => {
  const NEW = {
    'search/migrations/0001_index.sql': 'i',
    'rpc/stubs/a.go': GENERATED_GO,
    'rpc/stubs/b.go': GENERATED_GO,
    'rpc/server.go': '',
  };

  test('new ones come with their commit and the rule to add', async () => {
    const repo = startedRepo(neverSection(FROZEN));
    const added = repo.write({ ...NEW, 'test/migrations/1_a.sql': '' }).commit('Add', daysAgo(5));
    const entries = await entriesOf(repo);
    expect(entries.map(({ action }) => action.split(': ')[1]).sort()).toEqual([
      'Never change existing files in `search/migrations/`.',
      'Never edit `rpc/stubs/`.',
    ]);
    for (const { evidence } of entries) expect(evidence).toContain(added.slice(0, 7));
  });

  test('one that was there when the rules were set up was a choice', async () => {
    const repo = startedRepo('# Shop\n');
    repo.write(NEW).commit('Add', daysAgo(50));
    repo.write({ '.agents-init/policy.json': '{}' }).commit('Set up', daysAgo(40));
    keepChanging(repo, 2, (turn) => `search/migrations/100${turn}_more.sql`);
    expect(await kindsOf(repo)).toEqual([]);
    expect(await kindsOf(repo.clone('--depth=2'))).toEqual([]);
  });

  test.each([
    [
      'a rule that covers it',
      { 'AGENTS.md': neverSection('Never change existing files in `*/migrations/`.') },
    ],
    [
      'the config',
      {
        '.agents-init/config.json': configWith({
          suppress: [{ check: 'uncovered-directory', subject: 'search/migrations/' }],
        }),
      },
    ],
  ])('%s settles it', async (_, files) => {
    const repo = startedRepo(neverSection(FROZEN));
    repo.write({ 'search/migrations/0001_index.sql': '', ...files }).commit('Add', daysAgo(5));
    expect(await kindsOf(repo)).toEqual([]);
  });
});
