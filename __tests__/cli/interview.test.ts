import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { changedFiles, findingsOf } from '../support/cli.ts';
import { logisticsRepo } from '../support/logistics.ts';
import { CLI, DIST, PROJECT_ROOT, scratchDirectory } from '../support/scratch-repo.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const QUESTIONS = [
  'Which agents does the team use?',
  'How is it built?',
  'How are the tests run?',
  'How is it linted?',
  'Always: what must',
  'Ask first: what needs',
  'Never: what must',
  'Which directories get',
];
const LAST_ROW = KEY.down.repeat(20);

function start(repo, args = [], env = {}) {
  return new Terminal([CLI, ...args], { cwd: repo.root, env: { ...repo.env, ...env } });
}

async function accept(terminal, questions) {
  for (const question of questions) await terminal.answer(question);
}

test('accepting every proposal previews, writes what --yes writes, and passes lint', async () => {
  const [repo, twin] = [logisticsRepo(), logisticsRepo()];
  const terminal = start(repo);
  await accept(terminal, QUESTIONS);
  await terminal.waitFor('+ - Never change existing files in `db/migrations/`');
  await terminal.waitFor('files? (Y/n)');
  expect(changedFiles(repo)).toEqual([]);
  terminal.type(KEY.enter);

  expect(await terminal.exited).toBe(0);
  twin.cli(['init', '--yes']);
  expect(repo.read('AGENTS.md')).toBe(twin.read('AGENTS.md'));
  expect(findingsOf(repo)).toEqual([]);
});

test('a rule of my own is checked as I type it, and the saved answers replay', async () => {
  const repo = logisticsRepo();
  const saved = path.join(scratchDirectory(), 'answers.json');
  const terminal = start(repo, ['--save-answers', saved]);
  await terminal.answer(QUESTIONS[0], KEY.down, KEY.space);
  await accept(terminal, QUESTIONS.slice(1, 6));
  await terminal.answer(QUESTIONS[6], LAST_ROW, KEY.space);
  await terminal.answer('What is the rule about?');
  await terminal.answer('Which path or glob?', 'services/api/sr');
  await terminal.waitFor('>> matches no file');
  terminal.type('c');
  await terminal.answer('[1 file] services/api/src');
  await terminal.answer('Why?', 'it is frozen');
  await terminal.answer('instead?', 'open a ticket');
  await terminal.answer('What is the rule about?', LAST_ROW);
  await accept(terminal, [QUESTIONS[7], 'files? (Y/n)']);

  expect(await terminal.exited).toBe(0);
  expect(repo.read('AGENTS.md')).toContain(
    '- Never edit `services/api/src/`. Instead: open a ticket. Why: it is frozen.\n',
  );
  expect(repo.exists('.codex/hooks.json')).toBe(true);

  const next = logisticsRepo();
  expect(next.cli(['--answers', saved]).status).toBe(0);
  expect(next.read('.agents-init/policy.json')).toBe(repo.read('.agents-init/policy.json'));
});

test('a rule that the team has written is backed unless I untick it', async () => {
  const repo = logisticsRepo({
    'AGENTS.md': '# Notes\n\nDo not run `npm publish`.\n\nDo not edit `README.md`.\n',
  });
  const terminal = start(repo);
  await accept(terminal, QUESTIONS.slice(0, 6));
  await terminal.answer('already in AGENTS.md:5', LAST_ROW, KEY.up, KEY.space);
  await accept(terminal, [QUESTIONS[7], 'files? (Y/n)']);

  expect(await terminal.exited).toBe(0);
  expect(repo.read('AGENTS.md')).toContain('Do not edit `README.md`. (Guidance only.)\n');
  expect(repo.read('.agents-init/policy.json')).toContain('npm publish');
  expect(repo.read('.agents-init/policy.json')).not.toContain('README.md');
});

test.each([
  ['Ctrl-C at the first question', 0, KEY.ctrlC],
  ['Ctrl-D at the first question', 0, KEY.ctrlD],
  ['Ctrl-C at the preview', QUESTIONS.length, KEY.ctrlC],
  ['Ctrl-D at the preview', QUESTIONS.length, KEY.ctrlD],
  ['No at the preview', QUESTIONS.length, `n${KEY.enter}`],
])('%s ends cleanly with nothing written', async (_, answered, key) => {
  const repo = logisticsRepo();
  const terminal = start(repo);
  await accept(terminal, QUESTIONS.slice(0, answered));
  await terminal.waitFor(QUESTIONS[answered] ?? 'files? (Y/n)');
  terminal.type(key);

  expect(await terminal.exited).toBe(130);
  expect(terminal.screen.trimEnd()).toMatch(/Cancelled\. Nothing was written\.$/);
  expect(terminal.raw.lastIndexOf('\u001B[?25h')).toBeGreaterThan(terminal.raw.lastIndexOf('\u001B[?25l'));
  expect(changedFiles(repo)).toEqual([]);
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
])('with %j, colour is %s', async (env, hasColour) => {
  const terminal = start(logisticsRepo(), ['--dry-run'], env);
  await accept(terminal, QUESTIONS);
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw.includes('\u001B[32m')).toBe(hasColour);
});

test("the generator runs under plop, from a team's own plopfile", async () => {
  const generator = pathToFileURL(path.join(DIST, 'plop.js'));
  const repo = logisticsRepo({
    'plopfile.mjs': `import agentsInit from '${generator}';\nexport default (plop) => agentsInit(plop);\n`,
  });
  const plop = path.join(PROJECT_ROOT, 'node_modules/plop/bin/plop.js');
  const terminal = new Terminal([plop, 'agents-init'], { cwd: repo.root, env: repo.env });
  await accept(terminal, [...QUESTIONS, 'files? (Y/n)']);

  expect(await terminal.exited).toBe(0);
  expect(repo.read('AGENTS.md')).toContain('Never change existing files in `db/migrations/`');
  expect(findingsOf(repo)).toEqual([]);
});

test('add asks for the rule when it is given none', async () => {
  const repo = logisticsRepo();
  const terminal = start(repo, ['add']);
  await terminal.answer('Which tier?');
  await terminal.answer('What is the rule about?', KEY.down.repeat(6));
  await terminal.answer('Which command?', 'npm publish');
  await accept(terminal, ['Why?', 'instead?']);

  expect(await terminal.exited).toBe(0);
  expect(repo.read('AGENTS.md')).toContain('## Never\n\n- Never run `npm publish`.\n');
});
