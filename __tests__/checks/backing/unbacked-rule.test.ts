import { unbackedRule } from '../../../src/checks/backing/unbacked-rule.ts';
import { PROOFS_PATH } from '../../../src/model/layout.ts';
import { formatProofs, proofFor } from '../../../src/project/proofs.ts';
import { placesOf, problemsOf } from '../../support/checks.ts';
import { bulletList } from '../../support/files.ts';
import { CLAUDE, guarded, MIGRATIONS, settingsWith } from '../../support/hooks.ts';
import { projectOf } from '../../support/project.ts';

const rules = (...lines: string[]) => ({
  ...MIGRATIONS,
  'gen/a.ts': '',
  'AGENTS.md': bulletList(...lines),
});
const placesIn = async (files) => placesOf(await problemsOf(unbackedRule, files));

test('without a hook, a Never rule is an error, an Ask-first rule a warning, and guidance nothing', async () => {
  const files = rules('Never edit `gen/`.', 'Ask before running `make deploy`.', 'Never use `any`.');
  expect(await placesIn(files)).toEqual(['error AGENTS.md:1', 'warning AGENTS.md:2']);
});

test('one finding names every agent', async () => {
  const problems = await problemsOf(unbackedRule, rules('Never edit `gen/`.'), {
    agents: ['claude-code', 'codex'],
  });
  expect(problems).toMatchObject([{ message: expect.stringContaining('Claude Code or Codex') }]);
});

test.each([
  ['a new rule', ['Never edit `gen/`.', 'Never run `make deploy`.'], 'allows `make deploy`'],
  ['a new path', ['Never edit `gen/` or `db/`.'], 'allows `echo probe >> db/migrations/001_init.sql`'],
  ['a new verb', ['Never read or edit `gen/`.'], 'allows reading `gen/a.ts`'],
])('%s without sync is reported with a call that gets through', async (_, lines, evidence) => {
  const problems = await problemsOf(unbackedRule, {
    ...guarded(rules('Never edit `gen/`.')),
    ...rules(...lines),
  });
  expect(problems).toMatchObject([
    { severity: 'error', fix: 'sync', message: expect.stringContaining(evidence) },
  ]);
});

test('a rule that became Never is not backed by a question', async () => {
  const [problem] = await problemsOf(unbackedRule, {
    ...guarded(rules('Ask before editing `gen/`.')),
    ...rules('Never edit `gen/`.'),
  });
  expect(problem.message).toContain('only asks about editing `gen/a.ts`');
});

test.each([
  [
    'a rule that is gone',
    ['Never edit `gen/`.', 'Never run `make deploy`.'],
    'still enforces `run-make-deploy`',
  ],
  ['a reason that is gone', ['Never edit `gen/`. Why: it is generated.'], 'have changed'],
])('%s leaves the policy out of date', async (_, before, cause) => {
  const problems = await problemsOf(unbackedRule, {
    ...guarded(rules(...before)),
    ...rules('Never edit `gen/`.'),
  });
  expect(problems).toMatchObject([
    { severity: 'warning', fix: 'sync', message: expect.stringContaining(cause) },
  ]);
});

test('reformatting the Markdown is no drift', async () => {
  const installed = guarded(rules('*Never* edit `gen/`. Why: it is *generated* code.'));
  expect(
    await placesIn({
      ...installed,
      'AGENTS.md': '# Rules\n\n* _Never_ edit\n  `gen/`. Why: it is\n  _generated_ code.\n',
    }),
  ).toEqual([]);
});

describe("a team's own hook", () => {
  const files = {
    ...rules('Never edit `gen/`.'),
    [CLAUDE]: settingsWith('sh "$CLAUDE_PROJECT_DIR/hooks/check.sh"', 'Bash|Edit|Write'),
    'hooks/check.sh': 'grep -qf "$(dirname "$0")/paths.txt" && exit 2 # gen/\n',
    'hooks/paths.txt': 'gen/\n',
  };
  const { snapshot, compiled } = projectOf(files);
  const proven = { ...files, [PROOFS_PATH]: formatProofs([proofFor(snapshot, compiled[0], 'claude-code')]) };

  test('is unverified without a proof, though its script names the path', async () => {
    expect(await problemsOf(unbackedRule, files)).toMatchObject([
      { severity: 'error', message: expect.stringContaining('unverified') },
    ]);
  });

  test.each([
    ['nothing', {}],
    ['the layout of the settings', { [CLAUDE]: JSON.stringify(JSON.parse(files[CLAUDE])) }],
    ['the line ends', { 'hooks/check.sh': files['hooks/check.sh'].replace('\n', '\r\n') }],
    ["the rule's reason", rules('Never edit `gen/`. Why: it is generated.')],
  ])('stays proven when %s changes', async (_, change) => {
    expect(await placesIn({ ...proven, ...change })).toEqual([]);
  });

  test.each([
    ['the rule', 'rule', rules('Never edit `gen/`, except `gen/a.ts`.')],
    ['the matcher', 'registration', { [CLAUDE]: files[CLAUDE].replace('Bash|', '') }],
    ['its script', 'scripts', { 'hooks/check.sh': 'exit 0\n' }],
    ['a file that the script reads', 'scripts', { 'hooks/paths.txt': '' }],
  ])('loses its proof when %s changes', async (_, part, change) => {
    const [problem] = await problemsOf(unbackedRule, { ...proven, ...change });
    expect(problem.message).toContain(`its ${part} changed after the recorded proof`);
  });

  test('proofs from a later release get a clear message', async () => {
    await expect(problemsOf(unbackedRule, { ...files, [PROOFS_PATH]: '{"version":2}' })).rejects.toThrow(
      'format version 2',
    );
  });
});
