import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { code } from '../../src/model/prose.ts';
import { findingsAsAnnotations } from '../../src/render/findings/annotations.ts';
import { findingsAsJson } from '../../src/render/findings/json.ts';
import { encodePath } from '../../src/render/findings/links.ts';
import { reviewAsMarkdown } from '../../src/render/findings/markdown.ts';
import { findingsAsText } from '../../src/render/findings/text.ts';
import { bullets, folded, heading, paragraph, table, toMarkdown } from '../../src/render/markdown/blocks.ts';
import { fuzzSettings } from '../support/fuzz.ts';
import { commandsIn } from '../support/github/runner.ts';
import { activePartsOf } from '../support/inert-markdown.ts';
import { projectOf } from '../support/project.ts';

const SETTINGS = fuzzSettings(20261225, 150);
const OWN_URL = 'https://github.example.test/';

const GITHUB_LINKS = '@ @someone @org/team # #12 GH- org/repo#3 https://x.test/issues/1 www. x.test'.split(
  ' ',
);
const HTML = ['<', '>', '<img src=x>', '<!--', '-->', '</details>', '&', '&#64;', '&commat;'];
const LINK_MARKS = ['[', '](', ')', '![', '[^1]'];
const MARKDOWN = ['`', '``', '```', '\\', '|', '*', '**', '_', '~~', '- ', '1. ', '    ', '===', '$', ':'];
const LOG_COMMANDS = [
  '::',
  '::error::',
  '::add-mask::',
  '##[',
  '##',
  '[error]',
  '%0A',
  '\u001b[2J',
  '\u202e',
];
const TEXT = [
  '\n',
  '\r',
  '\r\n',
  '\n\n',
  '\u2028',
  '\u0085',
  '\t',
  ' ',
  '\u00a0',
  '.',
  ',',
  'a',
  '7',
  '迁移',
  '🚫',
];
const PIECES = [...GITHUB_LINKS, ...HTML, ...LINK_MARKS, ...MARKDOWN, ...LOG_COMMANDS, ...TEXT];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 })
  .map((pieces) => pieces.join(''));

function resultWith(file: string, text: string) {
  const finding = {
    check: 'stale-path',
    severity: 'error',
    file,
    line: 1,
    column: 2,
    endColumn: 6,
    subject: text,
  };
  const findings = [{ ...finding, message: `${text} ${code(text)}`, help: `${code(file)}${text}` }];
  return { findings, suppressed: 0, compared: false, ruleChanges: [], sizes: [] };
}

test('no block of Markdown lets a string act', () => {
  const property = fc.property(hostile, hostile, (a, b) => {
    const blocks = [
      heading(2, a, b),
      paragraph(a, code(b), a),
      bullets([[a, b]]),
      table([a, b], [[code(a), [b, a]]]),
    ];
    const markdown = toMarkdown(folded('Summary', blocks));
    expect(activePartsOf(markdown)).toEqual([]);
    expect(commandsIn(markdown)).toEqual([]);

    const { children } = unified().use(remarkParse).use(remarkGfm).parse(markdown);
    const rows = children.find(({ type }) => type === 'table').children;
    expect(rows.map((row) => row.children.length)).toEqual([2, 2]);
    expect(children.at(-1).value).toBe('</details>');
  });
  fc.assert(property, SETTINGS);
});

test('a file name or a message cannot act in the comment', () => {
  const property = fc.property(hostile, hostile, (file, text) => {
    const urlOf = (path: string) => OWN_URL + encodePath(path);
    const markdown = reviewAsMarkdown(resultWith(file, text), { failOn: 'error', urlOf });
    expect(activePartsOf(markdown, OWN_URL)).toEqual([]);
  });
  fc.assert(property, SETTINGS);
});

test('a file name, a message or a quoted line cannot act in a log', () => {
  const empty = projectOf({});
  const property = fc.property(
    hostile,
    hostile,
    fc.constantFrom(undefined, 12, 40),
    (file, text, columns) => {
      const result = resultWith(file, text);
      const project = { ...empty, files: [{ path: file, text }] };
      const output = findingsAsText(result, project, { colour: false, columns });
      expect(commandsIn(output)).toEqual([]);
      expect(output).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);

      expect(commandsIn(findingsAsAnnotations(result.findings))).toMatchObject([
        { command: 'error', line: '1' },
      ]);
      const json = findingsAsJson(result);
      expect(commandsIn(json)).toEqual([]);
      expect(JSON.parse(json).findings[0]).toMatchObject({ file, subject: text });
    },
  );
  fc.assert(property, SETTINGS);
});

test.each([
  ['@someone', '@someone'],
  ['see org/repo#3', 'see org/repo#3'],
  ['<img src=x>', '<img src=x>'],
  ['[a](https://x.test)', 'https://x.test'],
])('activePartsOf, on which these tests rest, notices %s', (markdown, part) => {
  expect(activePartsOf(markdown)).toEqual([part]);
});
