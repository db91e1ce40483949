import fc from 'fast-check';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { planRootFile } from '../../../src/scaffold/instructions/root-file.ts';
import { Plan } from '../../../src/scaffold/plan.ts';

const NEVER = 'Never edit `gen/`.';
const ASK = 'Ask before editing `pay/`.';
const FILLER = 'Some words about the design.\n\n'.repeat(1200);

function merged(text, content = { never: [NEVER] }) {
  const plan = new Plan(Snapshot.of(text === undefined ? {} : { 'AGENTS.md': text }));
  planRootFile(plan, content, 'en');
  return plan.after.text('AGENTS.md');
}

test('a new file has the commands, the tiers and the child files, in that order', () => {
  const content = {
    children: ['a/AGENTS.md'],
    never: [NEVER],
    always: ['Run `a && b`.'],
    commands: ['Test: `t`'],
  };
  expect(merged(undefined, content)).toBe(
    [
      '# AGENTS.md',
      '## Commands',
      '- Test: `t`',
      '## Always',
      '- Run `a && b`.',
      '## Never',
      `- ${NEVER}`,
      '## Child files',
      "Read a directory's own file before working there.",
      '- `a/AGENTS.md`\n',
    ].join('\n\n'),
  );
});

test.each([
  [
    'before the first section',
    '# T\n\nIntro.\n\n## Use\n\nText.\n',
    `# T\n\nIntro.\n\n## Never\n\n- ${NEVER}\n\n## Use\n\nText.\n`,
  ],
  ['at the depth of that section', '# T\n### Use\n', `# T\n\n### Never\n\n- ${NEVER}\n\n### Use\n`],
  ['after text without headings', 'Be kind.', `Be kind.\n\n## Never\n\n- ${NEVER}\n`],
  ['after front matter', '---\na: 1\n---\n## Use\n', `---\na: 1\n---\n\n## Never\n\n- ${NEVER}\n\n## Use\n`],
  [
    "in the team's list, with its marker",
    '## Never\n*   Lie.\n\nMore.\n',
    `## Never\n*   Lie.\n*   ${NEVER}\n\nMore.\n`,
  ],
  [
    'in a numbered list',
    '## 🚫 Never\n\n1. Lie.\n2. Guess.',
    `## 🚫 Never\n\n1. Lie.\n2. Guess.\n3. ${NEVER}`,
  ],
  ['after a nested list', '## Never\n\n- A:\n  - b\n', `## Never\n\n- A:\n  - b\n- ${NEVER}\n`],
  [
    'above a list that a sentence opens',
    '## Never\n\nFine:\n\n- a\n',
    `## Never\n\n- ${NEVER}\n\nFine:\n\n- a\n`,
  ],
  [
    'after the other tiers',
    '# T\n\n### Always\n\n- Test.\n\n## Z\n',
    `# T\n\n### Always\n\n- Test.\n\n### Never\n\n- ${NEVER}\n\n## Z\n`,
  ],
  [
    'with the line ends of the file',
    '# T\r\n\r\n## Use\r\n',
    `# T\r\n\r\n## Never\r\n\r\n- ${NEVER}\r\n\r\n## Use\r\n`,
  ],
  ['with old Mac line ends', '# T\r\r  ## Use\r', `# T\r\r## Never\r\r- ${NEVER}\r\r  ## Use\r`],
  [
    'above a code fence that is never closed',
    'Run:\n\n```sh\nmake\n',
    `## Never\n\n- ${NEVER}\n\n## Notes\n\nRun:\n\n\`\`\`sh\nmake\n`,
  ],
  ['after an empty item', '## Never\n\n* Lie.\n*\n', `## Never\n\n* Lie.\n*\n* ${NEVER}\n`],
  [
    "outside another tool's region",
    '# T\n\n<!-- BEGIN tool -->\n## Use\n<!-- END tool -->\n',
    `# T\n\n## Never\n\n- ${NEVER}\n\n<!-- BEGIN tool -->\n## Use\n<!-- END tool -->\n`,
  ],
  [
    'before the byte limit',
    `# T\n\n## Use\n\n${FILLER}## Never\n\n- Lie.\n`,
    `# T\n\n## Never\n\n- ${NEVER}\n\n## Use\n\n${FILLER}## Never\n\n- Lie.\n`,
  ],
  [
    'on top of long text without headings',
    `# T\n\n${FILLER}`,
    `# T\n\n## Never\n\n- ${NEVER}\n\n## Notes\n\n${FILLER}`,
  ],
  [
    'nowhere when a formatter has only wrapped it',
    '## Never\n\n- Never edit\n  `gen/`.\n',
    '## Never\n\n- Never edit\n  `gen/`.\n',
  ],
])('a rule goes %s', (_, before, after) => {
  expect(merged(before)).toBe(after);
});

test.each([
  '## COMMANDS:',
  '## 2. Common\u00a0commands',
  '## 🔧 **Commands**',
  '## 常用命令：',
  'Commands\n---',
])('a command joins the list under %j', (heading) => {
  expect(merged(`${heading}\n\n- a\n`, { commands: ['b'] })).toBe(`${heading}\n\n- a\n- b\n`);
});

test('a linked file is written through its link', () => {
  const plan = new Plan(Snapshot.of({ 'AGENTS.md': { linkTo: 'docs/rules.md' }, 'docs/rules.md': '# T\n' }));
  planRootFile(plan, { never: [NEVER] }, 'en');
  expect(plan.changes).toEqual([{ path: 'docs/rules.md', text: `# T\n\n## Never\n\n- ${NEVER}\n` }]);
});

test('whatever the file holds, every line is kept in order and a second merge changes nothing', () => {
  const lines = [
    '',
    '# T',
    '## Never',
    '### Always',
    'Ask first',
    '---',
    '- a',
    '  - b',
    '1. c',
    '> q',
    'Text',
    '| a |',
    '<!-- begin -->',
    '<!-- end -->',
    '## Commands',
  ];
  const content = { commands: ['Test: `t`'], ask: [ASK], never: [NEVER] };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 12 }), (before) => {
      const once = merged(before.join('\n'), content);
      const remaining = once.split('\n').values();
      const isKept = (line) => {
        for (let next = remaining.next(); !next.done; next = remaining.next())
          if (next.value === line) return true;
        return false;
      };
      expect(before.filter(Boolean).filter((line) => !isKept(line))).toEqual([]);
      expect(once).toContain(NEVER);
      expect(merged(once, content)).toBe(once);
    }),
    { seed: 7, numRuns: 150 },
  );
});
