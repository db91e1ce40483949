import { phraseRule } from '../../../src/markdown/phrase.ts';
import { describeReplay } from '../../../src/project/replay.ts';
import { surveyRepository } from '../../../src/project/survey/index.ts';
import { emptyFiles, GENERATED_GO, packageJson } from '../../support/files.ts';
import { projectAt, projectOf } from '../../support/project.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const surveyOf = (files: Record<string, string>, config = {}) => surveyRepository(projectOf(files, config));
const surveyOn = (repo: ScratchRepo) => surveyRepository(projectAt(repo.root));
const about = (topic: string, { proposals }) => proposals.filter((proposal) => proposal.topic === topic);
const sure = ({ proposals }) =>
  proposals
    .filter(({ confident }) => confident)
    .map((proposal) => phraseRule({ ...proposal, why: undefined }, 'en').replace(/\s+/g, ' '));

describe('well supported proposals', () => {
  test.each([
    ['none in an empty repository', {}, []],
    ['no usual rule, not even for a lockfile', emptyFiles('package-lock.json', '.husky/pre-commit'), []],
    [
      "a new migration comes from the team's own task",
      { Makefile: 'migration:\n\tdbmate new\n', 'db/migrations/1_a.sql': '' },
      [
        'Never change existing files in `db/migrations/`. Instead: add a new migration with `make migration`.',
      ],
    ],
    [
      'a committed bundle may be committed, and names its task',
      {
        'ui/package.json': packageJson({ 'bundle:check': 'x', bundle: 'esbuild' }),
        ...emptyFiles('ui/yarn.lock', 'ui/dist/app.js'),
      },
      ['Never edit `ui/dist/`. Instead: change the source and run `yarn run bundle` in `ui/`.'],
    ],
    [
      'each output goes with its own generator',
      {
        'package.json': packageJson({
          'tokens:build': 'node tokens.js',
          'tokens:check': 'git diff css/_generated.css',
        }),
        'css/_generated.css': '/*\n * GENERATED, do not edit.\n * Build: npm run tokens:build\n */',
        'db/schema.rb': '# This file is auto-generated from the database.\n',
      },
      [
        'Never edit `css/_generated.css`. Instead: change the source and run `npm run tokens:build`.',
        'Never edit `db/schema.rb`. Instead: add a new migration.',
      ],
    ],
    [
      'a task comes before the bare generator',
      {
        'buf.gen.yaml': 'plugins:\n- out: gen\n',
        'gen/a.go': GENERATED_GO,
        Makefile: 'proto:\n\tbuf generate --path api\n',
      },
      ['Never edit `gen/`. Instead: change the source and run `make proto`.'],
    ],
    [
      'scripts that destroy data are named, with the scripts that call them',
      {
        'package.json': packageJson({
          prune: 'docker compose down -v',
          down: 'docker compose down',
          fresh: 'pnpm run prune && pnpm run dev',
          wipe: 'sh wipe.sh',
          'test:e2e': 'pnpm run prune',
        }),
        'wipe.sh': '# Starts again\ndropdb shop\n',
        'pnpm-workspace.yaml': 'packages: [db]',
        'db/package.json': packageJson({ 'db:reset': 'dotenv -- prisma migrate reset' }),
      },
      ['Ask before running `pnpm run prune`, `pnpm run fresh`, `pnpm run wipe` or `pnpm run db:reset`.'],
    ],
    [
      'a release that only builds ships nothing',
      { 'package.json': packageJson({ release: 'vite build', try: 'npm publish --dry-run' }) },
      [],
    ],
    [
      'a release that publishes does',
      { 'package.json': packageJson({ release: 'changeset publish' }) },
      ['Ask before running `npm run release`.'],
    ],
    [
      'owners of everything mark nothing',
      { CODEOWNERS: '* @team\n/api/ @team\n', ...emptyFiles('api/a.go', 'b.go', 'c.go') },
      [],
    ],
    [
      'owners of a part are asked',
      {
        '.github/CODEOWNERS': '* @team\r\nbilling/ @pay @audit # money\r\n/billing/notes/\r\n/gone/ @old\r\n',
        ...emptyFiles('billing/a.go', 'billing/notes/a.txt', 'a.go', 'b.go'),
      },
      ['Ask before editing `billing/`, except `billing/notes/`. Who: `@pay`, `@audit`.'],
    ],
    [
      "GitLab's sections name the owners",
      { '.gitlab/CODEOWNERS': '[Money team][2] @pay\n/billing/\n', ...emptyFiles('billing/a.go', 'a.go') },
      ['Ask before editing `billing/`. Who: `@pay`.'],
    ],
    [
      'where every part has an owner, a person chooses',
      {
        CODEOWNERS: [...'abcd'].map((name) => `/${name}/ @${name}`).join('\n'),
        ...emptyFiles('a/x', 'b/x', 'c/x', 'd/x'),
      },
      [],
    ],
  ])('%s', (_, files, expected) => {
    expect(sure(surveyOf(files))).toEqual(expected);
  });
});

test("no usual rule is offered on a subject that the team's file already covers", () => {
  const topicsWith = (agents: string) =>
    surveyOf({ 'AGENTS.md': agents, 'yarn.lock': '' }).proposals.map(({ topic }) => topic);
  expect(topicsWith('# Shop')).toEqual(['dependencies', 'force-push', 'lockfiles']);
  expect(topicsWith('A force push is fine after a clean rebase. Lockfile updates need no approval.')).toEqual(
    ['dependencies'],
  );
});

test('the notes follow the configured language', () => {
  expect(about('migrations', surveyOf(emptyFiles('migrations/1_a.sql'), { language: 'zh' }))[0].instead).toBe(
    '新增一个迁移',
  );
});

test('a crowded repository still fits one screen', () => {
  const parts = Array.from({ length: 40 }, (_, at) => `p${at}`);
  const files = Object.assign(
    {
      'package.json': packageJson({}, { workspaces: ['p*'] }),
      CODEOWNERS: parts.map((part) => `/${part}/ @${part}`).join('\n'),
    },
    ...parts.map((part) => ({
      [`${part}/package.json`]: packageJson({
        build: 'tsc',
        test: 'jest',
        [`drop${part}`]: 'dropdb x',
        gen: 'buf generate',
      }),
      [`${part}/buf.gen.yaml`]: `out: out${part}`,
      [`${part}/out${part}/a.go`]: GENERATED_GO,
      [`${part}/migrations/1_a.sql`]: '',
    })),
  );
  const { commands, proposals, childDirectories } = surveyOf(files);
  expect([commands.length, childDirectories.length]).toEqual([10, 5]);
  expect(proposals.length).toBeLessThanOrEqual(14);
  expect(
    Math.max(...proposals.map(({ restriction }) => (restriction.paths ?? restriction.commands ?? []).length)),
  ).toBe(10);
});

describe('history', () => {
  function history(...commits: Record<string, string>[]) {
    const repo = new ScratchRepo().write({
      'db/migrations/1_a.sql': '',
      'db/migrations/current_views.sql': '',
    });
    repo.commit('Start', '2028-01-01T12:00:00Z');
    for (const files of commits) repo.write(files).commit('Change', '2030-01-01T12:00:00Z');
    return repo;
  }
  const times = (length: number, make: (turn: number) => Record<string, string>) =>
    Array.from({ length }, (_, turn) => make(turn));
  const adding = (turn: number) => ({ [`db/migrations/${turn + 2}_next.sql`]: `${turn}` });
  const mending = (turn: number) => ({ 'db/migrations/1_a.sql': `mended ${turn}` });

  test('proposes to exempt the file that every schema change touches', () => {
    const repo = history(
      ...times(3, (turn) => ({ ...adding(turn), 'db/migrations/current_views.sql': `v${turn}` })),
      mending(0),
    );
    const [{ restriction, exemption, replay, confident }] = about('migrations', surveyOn(repo));
    expect([restriction.except, confident]).toEqual([['db/migrations/current_views.sql'], true]);
    expect(exemption.evidence).toMatch(/stopped 3 commits.*`db\/migrations\/current_views.sql`/);
    expect(describeReplay(replay)).toBe(
      'would have stopped 1 of 4 commits in the last year of history, to `db/migrations/1_a.sql`',
    );
  });

  test('leaves it to a person when the team edits migrations in place', () => {
    const [proposal] = about('migrations', surveyOn(history(adding(0), ...times(3, mending))));
    expect(proposal).toMatchObject({ confident: false, restriction: { except: [] } });
  });

  test('a .env is surely a secret until the team commits it', () => {
    const repo = new ScratchRepo({ '.env.example': 'PORT=' }).write({ '.env': 'PORT=1' });
    expect(about('secrets', surveyOn(repo))).toMatchObject([{ confident: true, matchedFiles: 1 }]);
    repo.commit('Share the defaults');
    expect(about('secrets', surveyOn(repo))).toMatchObject([
      { confident: false, evidence: expect.stringContaining('`.env` is committed') },
    ]);
  });

  test('finds a header by searching, and does not count regenerating as stopped', () => {
    const repo = history(
      ...times(2, (turn) => ({
        'text/tables.go': `${GENERATED_GO}// ${turn}`,
        'text/scan.go': '//go:generate go run ./tablegen',
      })),
    );
    const [{ instead, replay }] = about('generated', surveyOn(repo));
    expect(instead).toBe('change the source and run `go generate` in `text/`');
    expect(replay).toMatchObject({ stopped: [], regenerated: 2 });
  });

  test.each([
    ['Add a route (#12)', true],
    ['Add a route', false],
  ])('commits like "%s" make the default branch rule well supported: %s', (subject, confident) => {
    const repo = new ScratchRepo();
    for (let turn = 0; turn < 10; turn++) repo.commit(subject);
    expect(about('default-branch', surveyOn(repo))).toMatchObject([
      { confident, restriction: { branches: ['main'] } },
    ]);
  });

  test("the default branch is the remote's, then a usual one, and is never guessed", () => {
    const repo = new ScratchRepo({ 'a.txt': '' });
    repo.git('checkout', '-qb', 'topic');
    expect(surveyOn(repo).defaultBranch).toBe('main');
    repo.git('branch', '-m', 'main', 'stable');
    expect(surveyOn(repo).defaultBranch).toBeUndefined();
    repo.git('update-ref', 'refs/remotes/origin/release/2', 'HEAD');
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/release/2');
    expect(surveyOn(repo).defaultBranch).toBe('release/2');
  });

  test('works before the first commit, and runs none of the commands that it finds', () => {
    const repo = new ScratchRepo().write({
      'package.json': packageJson({ test: 'touch ran' }),
      Makefile: 'X := $(shell touch ran)\nlint:\n\ttouch ran\n',
    });
    const { defaultBranch, commands } = surveyOn(repo);
    expect([defaultBranch, commands.length, repo.exists('ran')]).toEqual(['main', 2, false]);
  });
});
