import { skillMetadata } from '../../../src/checks/loading/skill-metadata.ts';
import { problemsOf } from '../../support/checks.ts';

const GOOD = 'Cuts a release and writes its notes. Use when the user asks to publish a version.';
const skill = (name: string, description: string, folder = '.claude', more = '') => ({
  [`${folder}/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n${more}---\nBody.\n`,
});
const raw = (text: string, folder = '.claude') => ({ [`${folder}/skills/a/SKILL.md`]: text });
const deploy = (place: string) =>
  `Builds the image and deploys it to ${place}. Use when the user asks for a deployment there.`;

test.each([
  ['no front matter', 'claude-code', raw('# A\n'), 'warning', /no `description`/],
  ['no front matter for Codex', 'codex', raw('# A\n', '.agents'), 'warning', /Codex drops/],
  ['broken front matter', 'claude-code', raw('---\nname: "a\n  - b\n---\n'), 'warning', /not valid YAML/],
  ['a bare colon for Copilot', 'copilot', skill('a', 'Use when: asked'), 'warning', /Copilot drops.*YAML/],
  ['a long name', 'codex', skill('a'.repeat(65), GOOD, '.agents'), 'warning', /longer than 64/],
  ['no name', 'claude-code', raw(`---\ndescription: ${GOOD}\n---\n`), 'notice', /no `name`/],
  ['a cut description', 'claude-code', skill('a', GOOD.repeat(19)), 'warning', /cut at 1,536/],
  [
    'a description past the usual limit',
    'codex',
    skill('a', GOOD.repeat(13), '.agents'),
    'warning',
    /cut at 1,024/,
  ],
  ['no trigger', 'claude-code', skill('a', 'Helpers for the database.'), 'notice', /when to use/],
  [
    'look-alikes',
    'claude-code',
    { ...skill('a', GOOD), ...skill('b', GOOD.replace('Cuts', 'Makes')) },
    'warning',
    /nearly that of `.claude\/skills\/a/,
  ],
  [
    'many of one kind, once',
    'claude-code',
    { ...skill('a', 'Tea.'), ...skill('b', 'Milk.'), ...skill('c', 'Sugar.') },
    'notice',
    /same holds for.*b\/SKILL.md` and/,
  ],
])('reports %s', async (_, agent, files, severity, message) => {
  const problems = await problemsOf(skillMetadata, files, { agents: [agent] });
  expect(problems).toMatchObject([{ severity, message: expect.stringMatching(message) }]);
});

test.each([
  ['a good skill', skill('a', GOOD)],
  [
    'a byte-order mark, CRLF and a folded value',
    raw(`\uFEFF---\r\nname: a\r\ndescription: >\r\n  ${GOOD}\r\n---\r\n`),
  ],
  ['a bare colon, which Claude Code accepts', skill('a', 'Use when: asked')],
  [
    'a trigger in Chinese or Japanese',
    { ...skill('a', '发布新版本时使用。'), ...skill('b', 'リリースする場合。') },
  ],
  [
    'a language that is not judged',
    skill('a', 'Erstellt eine Veröffentlichung, sobald jemand darum bittet.'),
  ],
  ['a skill that only people start', skill('a', 'Releases.', '.claude', 'disable-model-invocation: true\n')],
  ['a copy for another agent', { ...skill('a', GOOD), ...skill('a', GOOD, '.agents') }],
  [
    'siblings that name their subjects',
    { ...skill('to-staging', deploy('staging')), ...skill('to-production', deploy('production')) },
  ],
  ["a skill's fixture", { ...skill('a', GOOD), '.claude/skills/a/evals/bad/SKILL.md': '# Bad\n' }],
  ['a template', raw('# A\n', 'templates/app/.claude')],
])('leaves alone %s', async (_, files) => {
  expect(await problemsOf(skillMetadata, files)).toEqual([]);
});
