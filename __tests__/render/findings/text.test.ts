import stringWidth from 'string-width';
import { findingsAsText } from '../../../src/render/findings/text.ts';
import { projectOf } from '../../support/project.ts';

const FINDING = {
  check: 'stale-path',
  severity: 'error',
  file: 'AGENTS.md',
  line: 2,
  column: 1,
  message: 'It is gone.',
  help: 'Mend it.',
};

function render(text: string, findings, { result = {}, ...style } = {}) {
  const all = findings.map((fields) => ({ ...FINDING, ...fields }));
  const project = projectOf({ 'AGENTS.md': `# Title\n${text}`, '.env': '\nKEY=hunter2' });
  return findingsAsText({ findings: all, suppressed: 0, compared: false, ...result }, project, {
    colour: false,
    ...style,
  });
}

test('a finding shows its place, cause, line and fix', () => {
  expect(render('See `docs/a.md`.', [{ column: 5, endColumn: 16, fix: 'sync' }]))
    .toBe(`AGENTS.md:2:5  error  stale-path
  It is gone.
    2 │ See \`docs/a.md\`.
      │     ^^^^^^^^^^^
  → Mend it.

1 error. Checked 1 instruction file with 0 rules.
\`agents-init lint --fix\` can fix 1 finding.`);
});

test('findings with the same words share an entry, and the most severe come first', () => {
  const findings = [{ severity: 'notice' }, {}, { line: 3 }, { file: 'api/AGENTS.md' }];
  expect(render('One\nTwo', findings)).toContain(`AGENTS.md:2:1  error  stale-path, in 3 places
  It is gone.
    2 │ One
    3 │ Two
  api/AGENTS.md:2:1
  → Mend it.

AGENTS.md:2:1  notice`);
});

test.each([
  ['wide characters', '迁移文件在 '],
  ['tabs', '\t-\tSee '],
  ['a long line', 'word '.repeat(100)],
  ['a long line of wide characters', '迁移'.repeat(100)],
])('the underline stays under its span after %s', (_name, lead) => {
  const span = { column: lead.length + 1, endColumn: lead.length + 7 };
  const [, , source, marks] = render(`${lead}TARGET${' tail'.repeat(40)}`, [span], { columns: 60 }).split(
    '\n',
  );
  expect(stringWidth(source.slice(0, source.indexOf('TARGET')))).toBe(marks.indexOf('^'));
  expect(marks).toMatch(/ \^{6}$/);
  expect(stringWidth(source)).toBeLessThanOrEqual(60);
});

test('a terminal gets wrapped messages with whole code spans', () => {
  const message = 'The command `make test SERVICE=api` no longer exists.';
  expect(render('', [{ message }], { columns: 30 })).toContain(
    '  The command\n  `make test SERVICE=api` no\n  longer exists.',
  );
});

test('no secret is quoted', () => {
  const findings = [{}, { check: 'exposed-secret', confidential: true }, { file: '.env' }];
  expect(render('Use hunter2', findings)).not.toContain('hunter2');
});

test('older and suppressed findings are only counted', () => {
  expect(render('Text', [{ new: false }], { result: { compared: true, suppressed: 2 } })).toBe(
    `No new findings. Checked 1 instruction file with 0 rules.
The base already had 1 error; \`agents-init lint\` lists everything.
Suppressed by comments or the config: 2 findings.`,
  );
});
