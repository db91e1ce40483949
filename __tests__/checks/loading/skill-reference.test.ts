import { skillReference } from '../../../src/checks/loading/skill-reference.ts';
import { problemsOf } from '../../support/checks.ts';

const run = (body: string) =>
  problemsOf(skillReference, {
    '.claude/skills/a/SKILL.md': `---\nname: a\n---\n${body}\n`,
    '.claude/skills/a/references/team guide.md': '',
    '.claude/skills/a/scripts/check.py': '',
    'scripts/build.sh': '',
    '.gitignore': 'out/',
  });

test.each([
  ['See [the forms](forms.md#fields).', 'forms.md', 17],
  ['Read `references/api.md` first.', 'references/api.md', 7],
  ['Run `python scripts/fill.py`.', 'scripts/fill.py', 13],
  ['See [one](one.md) and [two](two.md).', 'one.md', 11],
])('reports %s', async (body, subject, column) => {
  expect(await run(body)).toMatchObject([{ subject, line: 4, column }]);
});

test('reports a script in a shell block', async () => {
  expect(await run('```sh\n./scripts/gone.sh --all\n```')).toMatchObject([
    { subject: './scripts/gone.sh', line: 5 },
  ]);
});

test.each([
  'Run `scripts/check.py` and `scripts/build.sh`.',
  'See [the guide](references/team%20guide.md).',
  'See [`references/other.md`](https://example.invalid/a.md).',
  'For example, a PDF skill:\n\n1. has `scripts/rotate.py`',
  'Create `scripts/new.py`.',
  'Open `assets/logo.png` in the project.',
  'Open [it](<name>.md), [that](path/to/a.md) or [the build](out/a.html).',
  '```md\n[a link](sample.md)\n```',
])('leaves alone %j', async (body) => {
  expect(await run(body)).toEqual([]);
});
