import { notLoaded } from '../../../src/checks/loading/not-loaded.ts';
import { placesOf, problemsOf } from '../../support/checks.ts';
import { link } from '../../support/files.ts';

const NEVER = '## Never\n\n- Never edit `gen/`.\n';
const PLAIN = 'The shop sells tea.\n';
const IMPORT = '@AGENTS.md\n';
const rule = (paths: string) => ({
  '.claude/rules/a.md': `---\ndescription: A\npaths: ${paths}\n---\nText.\n`,
  'src/a.ts': '',
});
const hops = Object.fromEntries([1, 2, 3, 4, 5].map((at) => [`${at}.md`, at < 5 ? `@${at + 1}.md` : PLAIN]));
const CHILD_RULE = { 'AGENTS.md': PLAIN, 'db/AGENTS.md': `\n${NEVER}`, 'db/gen/a.sql': '' };

test.each([
  [
    'a CLAUDE.md that hides boundaries',
    'claude-code',
    { 'AGENTS.md': NEVER, 'a/AGENTS.md': PLAIN, 'CLAUDE.md': 'Read AGENTS.md.' },
    'error AGENTS.md:1',
    /this file or `a\/AGENTS.md`: `CLAUDE.md`.*Never edit `gen/,
  ],
  [
    'a CLAUDE.md that hides other text',
    'claude-code',
    { 'AGENTS.md': PLAIN, '.claude/CLAUDE.md': 'Hello.' },
    'warning AGENTS.md:1',
    /`.claude\/CLAUDE.md`/,
  ],
  [
    'an import in backticks',
    'claude-code',
    { 'AGENTS.md': PLAIN, 'CLAUDE.md': '`@AGENTS.md`' },
    'warning AGENTS.md:1',
    /not imported/,
  ],
  [
    'a child behind a linked root',
    'claude-code',
    { 'AGENTS.md': PLAIN, 'CLAUDE.md': link('AGENTS.md'), 'a/AGENTS.md': 'A.' },
    'warning a/AGENTS.md:1',
    /never sent/,
  ],
  [
    'an import that a package loses',
    'claude-code',
    { 'AGENTS.md': PLAIN, 'CLAUDE.md': IMPORT, 'a/CLAUDE.md': 'A.' },
    'notice AGENTS.md:1',
    /such as `a\/`.*approves/,
  ],
  [
    "a package's CLAUDE.md that hides the root",
    'claude-code',
    { 'AGENTS.md': PLAIN, 'a/CLAUDE.md': 'A.' },
    'warning AGENTS.md:1',
    /`a\/CLAUDE.md`/,
  ],
  [
    'an empty override',
    'codex',
    { 'AGENTS.md': NEVER, 'AGENTS.override.md': '\n' },
    'error AGENTS.md:1',
    /which is empty/,
  ],
  [
    'a deliberate override',
    'codex',
    { 'AGENTS.md': PLAIN, 'AGENTS.override.md': 'Other.' },
    'notice AGENTS.md:1',
    /instead/,
  ],
  ['no GEMINI.md', 'gemini-cli', { 'AGENTS.md': PLAIN }, 'warning AGENTS.md:1', /does not read files named/],
  [
    'no AGENTS.md',
    'codex',
    { 'CLAUDE.md': PLAIN },
    'warning CLAUDE.md:1',
    /Codex, which starts with no instructions/,
  ],
  ['letter case', 'codex', { 'agents.md': PLAIN }, 'warning agents.md:1', /ignores letter case/],
  ['the singular', 'codex', { 'AGENT.md': PLAIN }, 'warning AGENT.md:1', /look for `AGENTS.md`/],
  [
    'a misnamed child with rules',
    'codex',
    { 'api/Agents.md': NEVER },
    'warning api/Agents.md:1',
    /`api\/AGENTS.md`/,
  ],
  [
    'the wrong folder',
    'codex',
    { '.codex/AGENTS.md': PLAIN },
    'warning .codex/AGENTS.md:1',
    /look for `AGENTS.md`/,
  ],
  [
    'the wrong extension',
    'claude-code',
    { '.claude/rules/a.mdc': PLAIN },
    'warning .claude/rules/a.mdc:1',
    /rules\/a.md`/,
  ],
  [
    'a skill in lower case',
    'claude-code',
    { '.claude/skills/a/skill.md': PLAIN },
    'warning .claude/skills/a/skill.md:1',
    /a\/SKILL.md/,
  ],
  [
    'a broken link',
    'claude-code',
    { 'CLAUDE.md': link('AGENT.md') },
    'warning CLAUDE.md:1',
    /does not exist/,
  ],
  [
    'a broken import',
    'claude-code',
    { 'CLAUDE.md': 'A\r\n\r\nSee @docs/a.md.' },
    'warning CLAUDE.md:3',
    /`docs\/a.md` does not exist/,
  ],
  [
    'an import written from the root',
    'claude-code',
    { 'a/CLAUDE.md': '@docs/a.md', 'docs/a.md': '' },
    'warning a/CLAUDE.md:1',
    /Write `@..\/docs\/a.md`/,
  ],
  [
    'a circular import',
    'claude-code',
    { 'CLAUDE.md': '@a.md', 'a.md': 'A\n\n@CLAUDE.md' },
    'warning a.md:3',
    /circle/,
  ],
  ['a fifth hop', 'claude-code', { 'CLAUDE.md': '@1.md', ...hops }, 'warning 4.md:1', /4 hops only.*`5.md`/],
  [
    'package names for Gemini CLI',
    'gemini-cli',
    { 'GEMINI.md': 'Keep @types/node and @types/jest current.' },
    'notice GEMINI.md:1',
    /`@types\/node`/,
  ],
  [
    'a glob that matches nothing',
    'claude-code',
    rule('"lib/**/*.ts"'),
    'warning .claude/rules/a.md:3',
    /never loaded/,
  ],
  [
    'one glob of a directory that is gone',
    'claude-code',
    rule('["src/**", "lib/**"]'),
    'notice .claude/rules/a.md:3',
    /`lib\/\*\*`\./,
  ],
  [
    'a pathological glob',
    'claude-code',
    { ...rule(`"${'*a'.repeat(40)}*b"`), [`b/${'a'.repeat(200)}`]: '' },
    'warning .claude/rules/a.md:3',
    /never loaded/,
  ],
  ['a child boundary for Codex', 'codex', CHILD_RULE, 'warning db/AGENTS.md:4', /never reaches Codex/],
  [
    'a child boundary for Claude Code',
    'claude-code',
    CHILD_RULE,
    'notice db/AGENTS.md:4',
    /only after a call/,
  ],
  [
    'an imported boundary for Codex',
    'codex',
    { 'AGENTS.md': '@docs/a.md', 'docs/a.md': NEVER },
    'warning docs/a.md:3',
    /imported file, which never reaches Codex/,
  ],
])('reports %s', async (_, agent, files, place, wording) => {
  const problems = await problemsOf(notLoaded, files, { agents: [agent] });
  expect(placesOf(problems)).toEqual([place]);
  expect(`${problems[0].message} ${problems[0].help}`).toMatch(wording);
});

test.each([
  ['AGENTS.md alone', 'claude-code', { 'AGENTS.md': NEVER, 'a/AGENTS.md': PLAIN }],
  ['an import', 'claude-code', { 'AGENTS.md': NEVER, 'CLAUDE.md': IMPORT }],
  [
    'a copy under another title',
    'claude-code',
    { 'AGENTS.md': `# AGENTS.md\n${NEVER}`, 'CLAUDE.md': `# CLAUDE.md\r\n${NEVER}` },
  ],
  [
    'an AGENTS.md that only points to CLAUDE.md',
    'claude-code',
    { 'AGENTS.md': '# AGENTS.md\n\nSee [CLAUDE.md](CLAUDE.md).\n', 'CLAUDE.md': NEVER },
  ],
  ['an empty CLAUDE.md', 'claude-code', { 'AGENTS.md': NEVER, 'CLAUDE.md': '' }],
  ['an agent that is not in use', 'codex', { 'AGENTS.md': NEVER, 'CLAUDE.md': PLAIN }],
  ['a page about agents', 'codex', { 'docs/agents.md': NEVER, 'src/agents.md': PLAIN, 'AGENTS.md': PLAIN }],
  ['a link for another tool', 'codex', { 'AGENTS.md': PLAIN, 'AGENT.md': link('AGENTS.md') }],
  ["a link's target", 'codex', { '.agents/AGENTS.md': NEVER, 'AGENTS.md': link('.agents/AGENTS.md') }],
  [
    'a fallback name',
    'codex',
    { 'AGENT.md': PLAIN, '.codex/config.toml': 'project_doc_fallback_filenames = ["AGENT.md"]' },
  ],
  [
    'mentions that are no imports',
    'claude-code',
    { 'CLAUDE.md': 'Ask @someone, mail a@b.md, add @types/node, `@a.md`, @~/mine.md.' },
  ],
  ['an import of an ignored file', 'claude-code', { 'CLAUDE.md': '@local.md', '.gitignore': 'local.md' }],
  ['a deep file that is also imported directly', 'claude-code', { 'CLAUDE.md': '@1.md @5.md', ...hops }],
  ['globs that match', 'claude-code', rule('"*.{js,ts}, **/*.tsx"')],
  ['a glob of ignored files', 'claude-code', { ...rule('dist/**'), '.gitignore': 'dist/' }],
  [
    'a child boundary that the root states',
    'codex',
    { ...CHILD_RULE, 'AGENTS.md': '- Never edit `db/gen/`.' },
  ],
  [
    "a child's own command rule",
    'codex',
    { 'AGENTS.md': PLAIN, 'a/AGENTS.md': '- Never run `npm install`.' },
  ],
  ['an imported boundary for Claude Code', 'claude-code', { 'AGENTS.md': '@docs/a.md', 'docs/a.md': NEVER }],
  ['a template', 'claude-code', { 'templates/app/AGENTS.md': NEVER, 'templates/app/CLAUDE.md': '@gone.md' }],
])('leaves alone %s', async (_, agent, files) => {
  expect(await problemsOf(notLoaded, files, { agents: [agent] })).toEqual([]);
});

test('a root rule about committing does not stand in for a child rule about editing', async () => {
  const files = { ...CHILD_RULE, 'AGENTS.md': '- Never commit `db/gen/`.' };
  expect(await problemsOf(notLoaded, files, { agents: ['codex'] })).toMatchObject([{ file: 'db/AGENTS.md' }]);
});
