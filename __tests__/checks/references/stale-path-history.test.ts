import fs from 'node:fs';
import path from 'node:path';
import { stalePath } from '../../../src/checks/references/stale-path.ts';
import { problemsAt, subjectsOf, withFixes } from '../../support/checks.ts';
import { distinctFiles, fence } from '../../support/files.ts';
import { countGitCalls } from '../../support/git-calls.ts';
import { projectAt } from '../../support/project.ts';
import { ScratchRepo } from '../../support/scratch-repo.ts';

const files = distinctFiles(
  'api/rates.ts',
  'api/util.ts',
  'web/util.ts',
  'web/cart.ts',
  'db/old/1.sql',
  'db/old/2.sql',
);
const repoWith = (text: string, more = {}) => new ScratchRepo({ ...files, ...more, 'AGENTS.md': text });
const move = (repo: ScratchRepo, from: string, to: string) => {
  fs.mkdirSync(path.dirname(repo.path(to)), { recursive: true });
  fs.renameSync(repo.path(from), repo.path(to));
};

test("a tool's usual file is not the one that was removed from a demo", async () => {
  const repo = repoWith('Hooks are in `.claude/settings.json`.', distinctFiles('demo/.claude/settings.json'));
  repo.remove('demo').commit('Drop the demo');
  expect(await problemsAt(stalePath, repo.root)).toEqual([]);
});

test('follows a file through an edited move and a plain one, and mends every way of naming it', async () => {
  const naming = (file: string) =>
    [
      `See \`${file}:7\`, [\`${file}\`](./${file}#L1), @${file} and ${file}.`,
      fence('sh', `npx tsx ${file} --dry`),
      fence('ts', `// ${file}`),
    ].join('\n');
  const repo = repoWith(naming('api/rates.ts'));
  repo
    .remove('api/rates.ts')
    .write({ 'api/fares.ts': `${files['api/rates.ts']}more\n`, 'api/other.ts': 'x' });
  const commit = repo.commit('Rename', '2026-03-04T12:00:00Z');
  move(repo, 'api/fares.ts', 'pricing/fares.ts');
  repo.commit('Move');

  const problems = await problemsAt(stalePath, repo.root);
  expect(problems[0]).toMatchObject({
    severity: 'warning',
    message: `\`api/rates.ts\` was moved to \`pricing/fares.ts\` in ${commit.slice(0, 7)} (2026-03-04).`,
  });
  expect(withFixes(repo.read('AGENTS.md'), problems)).toBe(naming('pricing/fares.ts'));
});

test.each([
  ['## Never\n- Never edit `db/old/`.', 'error db/old/'],
  ['## Never\n- Never edit `db/old/*.sql`.', 'error db/old/*.sql'],
  ['## Never\n- Never read `db/old/`.', 'error db/old/'],
  ['## Ask first\n- Ask before editing `db/old/`.', 'warning db/old/'],
  ['## Never\n- Never edit `api/`. Instead: edit `db/old/`.', 'warning db/old/'],
])('grades a directory that moved: %j', async (text, expected) => {
  const repo = repoWith(text);
  move(repo, 'db/old', 'store/db/old');
  repo.commit('Move');
  const problems = await problemsAt(stalePath, repo.root);
  expect(subjectsOf(problems)).toEqual([expected]);
  expect(withFixes(text, problems)).toBe(text.replace('db/old', 'store/db/old'));
});

test('does not widen a rule to the larger directory that its files went into', async () => {
  const repo = repoWith(
    '## Never\n- Never edit `db/old/`.',
    distinctFiles('db/a.sql', 'db/b.sql', 'db/c.sql'),
  );
  for (const name of ['1.sql', '2.sql']) move(repo, `db/old/${name}`, `db/${name}`);
  const [problem] = await problemsAt(stalePath, repo.root);
  expect(problem.message).toContain('moved to `db/`');
  expect(problem.fix).toBeUndefined();
});

test('sees that a guarded directory has moved though its child file stayed behind', async () => {
  const repo = repoWith('## Never\n- Never edit `db/old/`.', { 'db/old/AGENTS.md': '# db/old\n' });
  for (const name of ['1.sql', '2.sql']) move(repo, `db/old/${name}`, `db/schema/${name}`);
  const problems = await problemsAt(stalePath, repo.root);
  expect(problems).toMatchObject([{ severity: 'error', fix: { text: 'db/schema' } }]);
  repo.remove('db/schema');
  expect(await problemsAt(stalePath, repo.root)).toEqual([]);
});

test('follows a file from JavaScript to TypeScript', async () => {
  const repo = repoWith('See `web/tax.js`.', distinctFiles('web/tax.js'));
  move(repo, 'web/tax.js', 'web/tax.ts');
  expect(withFixes('See `web/tax.js`.', await problemsAt(stalePath, repo.root))).toBe('See `web/tax.ts`.');
});

test('makes as many git calls for many moves as for few', async () => {
  const callsFor = async (count: number) => {
    const paths = Array.from({ length: count }, (_, index) => `lib/part${index}.ts`);
    const repo = repoWith(paths.map((file) => `- \`${file}\`\n`).join(''), distinctFiles(...paths));
    for (const file of paths) {
      repo
        .write({ [file.replace('part', 'piece')]: `${repo.read(file)}more\n` })
        .remove(file)
        .commit('Move');
    }
    const project = projectAt(repo.root);
    return countGitCalls(async () => {
      expect((await stalePath.run(project)).filter(({ fix }) => fix)).toHaveLength(count);
    });
  };
  expect(await callsFor(8)).toBe(await callsFor(1));
});

test('downloads nothing into a partial clone', async () => {
  const repo = repoWith('See `api/rates.ts`.');
  repo
    .remove('api/rates.ts')
    .write({ 'api/fares.ts': `${files['api/rates.ts']}more\n`, 'AGENTS.md': 'Read `api/rates.ts`.' })
    .commit('Move');
  repo.git('config', 'uploadpack.allowFilter', 'true');
  const clone = repo.clone('--filter=blob:none');
  const objects = () => clone.git('count-objects', '-v');
  const before = objects();
  expect(subjectsOf(await problemsAt(stalePath, clone.root))).toEqual(['warning api/rates.ts']);
  expect(objects()).toBe(before);
});

test('reads a bare name as the nearest heading means it', async () => {
  const repo = repoWith('## `api/`\n\n- `util.ts`\n- `rates.ts`\n\n## `web/`\n\n- `util.ts`\n');
  repo.remove('api/util.ts').commit('Remove');
  expect((await problemsAt(stalePath, repo.root)).map(({ line }) => line)).toEqual([3]);
});

test.each([
  ['`Dockerfile` builds it.', ['Dockerfile'], ['warning Dockerfile']],
  [fence('mermaid', 'A --> B["tax.ts - Tax"]'), ['web/tax.ts'], ['warning tax.ts']],
  [fence('sh', 'docker compose -f compose.dev.yml up'), ['compose.dev.yml'], ['warning compose.dev.yml']],
  ['Agents also read NOTES.md, and run on Node.js.', ['NOTES.md', 'Node.js'], []],
  ['Put a proposal in `changes/<id>/`.', ['changes/a/why.md'], ['notice changes/<id>/']],
  ['Each has a `why.md`.', ['rfc/a/why.md', 'rfc/b/why.md', 'rfc/c/why.md'], ['notice why.md']],
  ['Cursor reads `.cursor/rules/`.', ['.cursor/rules/a.mdc'], ['notice .cursor/rules/']],
  ['## Never\n- Never edit `api/generated/`.', ['api/generated/a.ts'], ['notice api/generated/']],
  ['See `données [v2]/notes/a.md`.', ['notes/a.md'], []],
])('weighs %j after %j went', async (text, gone, expected) => {
  const repo = repoWith(text, distinctFiles(...gone));
  for (const file of gone) repo.remove(file);
  repo.commit('Remove');
  expect(subjectsOf(await problemsAt(stalePath, repo.root))).toEqual(expected);
});

test('is not misled by a namesake in a directory part of the way up', async () => {
  const repo = repoWith('', { 'api/tax/AGENTS.md': '`util.ts` and `rates.ts`', 'api/tax/util.ts': 'x' });
  repo.remove('api/tax/util.ts').commit('Remove');
  expect(subjectsOf(await problemsAt(stalePath, repo.root))).toEqual(['warning util.ts']);
});

test('does not take a bare name for a file that went before it was written', async () => {
  const repo = repoWith('# Shop\n');
  repo.remove('api/rates.ts').commit('Remove');
  repo.write({ 'AGENTS.md': 'Plugins have a `rates.ts`.\n' }).commit('Describe plugins');
  expect(await problemsAt(stalePath, repo.root)).toEqual([]);
});

test.each([
  ['is gone', []],
  ['lives on elsewhere', ['web/jobs/b.ts']],
])('believes a list about an entry that went before it was written and %s', async (_, others) => {
  const repo = repoWith('# Shop\n', distinctFiles('jobs/a.ts', ...others));
  repo.remove('jobs').commit('Remove');
  repo.write({ 'AGENTS.md': '- `api/`\n- `web/`\n- `db/`\n- `jobs/`\n' }).commit('Describe');
  expect(subjectsOf(await problemsAt(stalePath, repo.root))).toEqual(['warning jobs/']);
});

test('reports a glob whose matches have gone, and only the top of a tree branch', async () => {
  const repo = repoWith(`Schema: \`db/**/*.sql\`.\n\n${fence('', 'db/', '└── old/', '    └── 1.sql')}`, {
    'db/a.md': '',
  });
  repo.remove('db/old').commit('Remove');
  expect(subjectsOf(await problemsAt(stalePath, repo.root))).toEqual(['warning db/**/*.sql', 'warning old/']);
});

test('leaves alone what was taken out of git on purpose, and what the text says has gone', async () => {
  const text = 'Built: `web/cart.ts`. `api/rates.ts` was removed.\n\n## Never\n- Never commit `api/.env`.\n';
  const repo = repoWith(text, distinctFiles('api/.env'));
  move(repo, 'api/.env', 'api/.env.example');
  repo.remove('api/rates.ts').remove('web/cart.ts').write({ '.gitignore': 'cart.ts\n' }).commit('Tidy');
  expect(await problemsAt(stalePath, repo.root)).toEqual([]);
});

test('makes no fix from a guess, or from the likeness of empty files', async () => {
  const repo = repoWith('See `api/rates.ts` and `api/empty.ts`.', { 'api/empty.ts': '' });
  repo
    .remove('api/rates.ts')
    .remove('api/empty.ts')
    .write({ 'api/rates.json': '{}', 'web/.keep': '' })
    .commit('Convert');
  const problems = await problemsAt(stalePath, repo.root);
  expect(problems.map(({ fix }) => fix)).toEqual([undefined, undefined]);
  expect(problems[0].message).toContain('`api/rates.json` seems to have replaced it');
  expect(problems[1].message).not.toContain('.keep');
});

test.each([
  ['staged', true, undefined],
  ['not staged', false, undefined],
  ['not staged, against a base', false, 'HEAD'],
])('names the new path of a move that is %s', async (_, staged, base) => {
  const repo = repoWith('See `api/rates.ts`.');
  move(repo, 'api/rates.ts', 'api/fares.ts');
  if (staged) repo.git('add', '-A');
  const [problem] = await problemsAt(stalePath, repo.root, base);
  expect(problem.message).toBe('`api/rates.ts` was moved to `api/fares.ts` in this change.');
});

test.each([
  [2, 'HEAD~1', '`api/rates.ts` was moved to `api/fares.ts` in this change.'],
  [1, undefined, '`api/rates.ts` was not found in `api/`.'],
])('works on a pull request in a clone of depth %i', async (depth, base, message) => {
  const repo = repoWith('See `api/rates.ts`.');
  repo.git('checkout', '-qb', 'topic');
  move(repo, 'api/rates.ts', 'api/fares.ts');
  repo.commit('Rename');
  repo.commit('More');
  repo.git('checkout', '-q', 'main');
  repo.git('merge', '-q', '--no-ff', '-m', 'Merge', 'topic');
  const clone = repo.clone(`--depth=${depth}`);
  expect(await problemsAt(stalePath, clone.root, base)).toMatchObject([{ severity: 'warning', message }]);
});

test.each([
  ['old/1.sql', 'warning'],
  ['tasks.json', 'notice'],
])('in a shallow clone, the misplaced target %s is a %s', async (target, severity) => {
  const repo = repoWith('', {
    'web/AGENTS.md': `## Never\n- Never edit \`${target}\`.`,
    'db/tasks.json': '',
  });
  repo.commit('More');
  const clone = repo.clone('--depth=1');
  expect(subjectsOf(await problemsAt(stalePath, clone.root))).toEqual([`${severity} ${target}`]);
});

test.each([true, false])('works before the first commit (git: %s)', async (git) => {
  const repo = new ScratchRepo({}, { git }).write({ ...files, 'AGENTS.md': 'See `api/fares.ts`.' });
  expect(subjectsOf(await problemsAt(stalePath, repo.root))).toEqual(['warning api/fares.ts']);
});
