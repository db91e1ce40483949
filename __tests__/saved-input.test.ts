// One instruction file, saved and typed in the ways that people do, gives one result.
import { lintProject } from '../src/lint/index.ts';
import { loadProject } from '../src/project/project.ts';
import { encodeText } from '../src/repo/text.ts';
import { planAdd } from '../src/scaffold/add.ts';
import { projectAt } from './support/project.ts';
import { ScratchRepo } from './support/scratch-repo.ts';

const TEXT = `# Notes

## Always

- Run \`npm run absent\` first.

## Ask first

- Ask before editing \`caf\u00e9/menu/\`. Who: the lead.

## Never

- Don't edit \`db/old/\`, except \`db/old/HEAD.sql\`. Why: it has run.
- Never touch generated files.

## Layout

- The entry point is \`src/Main.js\`.
`;
const FILES = {
  'package.json': '{ "scripts": { "test": "jest" } }',
  'caf\u00e9/menu/a': '',
  'db/old/1.sql': '',
  'db/old/HEAD.sql': '',
  'src/main.js': '',
};

/** The findings with their lines, the policy, and the policy after one more rule. */
async function resultOf(content: string | Buffer, linesAbove = 0) {
  const repo = new ScratchRepo({ ...FILES, 'AGENTS.md': content }, { git: false });
  const project = projectAt(repo.root);
  const { findings } = await lintProject(project);
  const plan = await planAdd(project, { sentence: 'Never edit `src/`' });
  const effects = ({ compiled }) => compiled.map(({ tier, restrictions }) => ({ tier, restrictions }));
  return {
    findings: findings.map(({ check, line }) => `${line - linesAbove} ${check}`).sort(),
    policy: effects(project),
    extended: effects(loadProject({ snapshot: plan.after })),
  };
}

test('the plain file has findings and rules to compare', async () => {
  const { findings, policy, extended } = await resultOf(TEXT);
  expect(findings).toEqual(expect.arrayContaining(['5 stale-command', '14 vague-rule', '18 stale-path']));
  expect([policy.length, extended.length]).toEqual([2, 3]);
});

test.each([
  ['a byte-order mark', encodeText(TEXT, 'utf-8-bom')],
  ['UTF-16', encodeText(TEXT, 'utf-16le')],
  ['big-endian UTF-16', encodeText(TEXT, 'utf-16be')],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['tabs', TEXT.replace(/^(-|#+) /gm, '$1\t')],
  ['no-break spaces', TEXT.replaceAll(' ', '\u00a0')],
  [
    'full-width punctuation',
    TEXT.replaceAll(': ', '：')
      .replaceAll(', ', '，')
      .replace(/\.( |$)/gm, '。'),
  ],
  ['curly quotes', TEXT.replace("'", '’')],
  ['underlined headings', TEXT.replace(/^## (.*)\n\n/gm, '$1\n---\n')],
  ['closed headings in capitals', TEXT.replace(/^## .*/gm, (heading) => `${heading.toUpperCase()} ##`)],
  ['bold lines as headings', TEXT.replace(/^## (Always|Ask first|Never)/gm, '**$1:**')],
  ['numbered lists', TEXT.replace(/^- /gm, '1. ')],
  ['task lists', TEXT.replace(/^- /gm, '- [ ] ')],
  ['decomposed accents', TEXT.normalize('NFD')],
  ['backslashes', TEXT.replaceAll('/', '\\')],
])('the result is the same with %s', async (_, content) => {
  expect(await resultOf(content)).toEqual(await resultOf(TEXT));
});

test('the result is the same with front matter', async () => {
  expect(await resultOf(`---\ntitle: Never mind\n---\n${TEXT}`, 3)).toEqual(await resultOf(TEXT));
});
