import { countGitCalls } from '../support/git-calls.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';
import {
  configWith,
  daysAgo,
  entriesOf,
  FROZEN,
  keepChanging,
  neverSection,
  reportOf,
  startedRepo,
} from './aged-repo.ts';

describe('a clean repository', () => {
  test('has no entry, however old its rules and however many migrations it gains', async () => {
    const repo = startedRepo(neverSection(FROZEN, 'Never read or commit `.env`.'), {}, 2000);
    keepChanging(repo, 12, (turn) => `db/migrations/1${turn}_next.sql`);
    expect(await reportOf(repo)).toEqual({ date: '2031-06-15', history: 'full', entries: [], firings: [] });
  });

  test.each([
    ['no commit', true],
    ['no git', false],
  ])('with %s says that it has no history', async (_, git) => {
    const repo = new ScratchRepo({}, { git }).write({
      'AGENTS.md': neverSection(FROZEN),
      '.agents-init/config.json': configWith(),
      'db/migrations/1_a.sql': '',
      'app/migrations/1_a.sql': '',
    });
    expect(await reportOf(repo)).toMatchObject({ history: 'none', entries: [] });
  });
});

test('an entry keeps its id when its line moves, and a comment dismisses it', async () => {
  const overdue = `${FROZEN} Review: 2030-01.`;
  const repo = startedRepo(neverSection(overdue));
  const [before] = await entriesOf(repo);
  expect(await entriesOf(repo.write({ 'AGENTS.md': `# Shop\n\n${neverSection(overdue)}` }))).toEqual([
    { ...before, line: 5 },
  ]);
  expect(
    await entriesOf(
      repo.write({ 'AGENTS.md': neverSection(`${overdue} <!-- agents-init-ignore review-due -->`) }),
    ),
  ).toEqual([]);
});

test('the number of git calls does not grow with the rules', async () => {
  async function callsFor(rules: number) {
    const parts = Array.from({ length: rules }, (_, at) => `part${at}`);
    const agents = neverSection(
      ...parts.flatMap((part) => [`Never edit \`${part}/old/\`.`, `Never edit \`${part}/kept/\`.`]),
    );
    const files = parts.flatMap((part) =>
      ['old', 'kept'].map((name) => [`${part}/${name}/a.c`, part + name]),
    );
    const repo = startedRepo(agents, Object.fromEntries(files));
    for (const part of parts) repo.remove(`${part}/old`);
    repo.commit('Remove', daysAgo(5));
    return countGitCalls(async () => {
      expect(await entriesOf(repo)).toHaveLength(rules);
    });
  }
  expect(await callsFor(30)).toBe(await callsFor(2));
});
