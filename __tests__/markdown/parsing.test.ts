import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parseMarkdown } from '../../src/markdown/parsing/index.ts';
import { fuzzSettings } from '../support/fuzz.ts';
import { PROJECT_ROOT } from '../support/scratch-repo.ts';

const remark = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).use(remarkFrontmatter);

/** The fields that the product reads. */
function essentials(node) {
  const { type, url, lang, depth, ordered, identifier, position, children } = node;
  const spread = type === 'list' ? node.spread : undefined;
  const value = node.value?.replace(/\r\n?/g, '\n');
  return {
    type,
    value,
    url,
    lang,
    depth,
    ordered,
    spread,
    identifier,
    position,
    children: children?.map(essentials),
  };
}

function expectRemarksTree(text) {
  expect(essentials(parseMarkdown(text))).toEqual(essentials(remark.parse(text)));
}

const BLOCKS = {
  'headings of every style': '# One\n\n##   Two `b` ##\n\nThree *c*\n=====\n\nFour\nlines\n---\n\n###',
  'nested and numbered lists': '- a\n  more\nlazy\n  - b\n\n    c\n- d\n\n3) e\n4) f\n\n* g\n\n* h',
  'bullets between numbered steps': '1. a\n- b\n2. c\n- d\n3. e\n-\n4. f',
  'a number that only starts a line': 'In the year\n2020. More',
  'an empty item': '-\n- a',
  'a task list': '- [ ] open\n- [x] done `now`',
  'tabs in a list': '-\ta\n\t- b\n\t\t- c',
  'quotes around other blocks': '> a\n> b **c\n> d**\nlazy\n>\n> > inner\n>\n> ```sh\n> make\n> ```',
  fences: '```sh title="a"\nmake\n\n  test\n```\n\n~~~~\n```\n~~~~\n\n```\n```',
  'an indented fence in a list': '1. Run:\n\n    ```sh\n    make\n      all\n    ```',
  'indented code': 'a\n\n    `make`\n\n    test',
  'a table': '| A | B |\n|:--|--:|\n| `a\\|b` | |\n|| c \\| d |\n| e |',
  'a table with spaces at its line ends': '| A | B | \n|---|---| \t\n| a | b |  \n| c | d |',
  'a rule straight after a table': '| A |\n|---|\n| a |\n---\nb | c\n---',
  'a table without outer pipes': 'A | B\n--|--\na | b',
  'a table straight after text': 'Lead:\n| A |\n|---|\n| a |',
  'HTML and comments': '<details>\n<summary>A</summary>\n\nb <br> <!-- c -->\n\n</details>\n\n<!--\nd\n-->',
  'a rule': 'a\n\n***\n\nb',
  'escapes and entities': '\\*a\\* &amp; &#35; &nope; C:\\dir\\_x',
  'line breaks': 'a  \nb\\\n  c \nd',
  'code spans': '`a` `` `b` `` ` ` `c\nd` `*e*` `open',
  emphasis: '***a*** __b__ snake_case_name * c * ~~d~~ 1~5 or 3~7 **不要**改',
  links: '[a](b.md "T") [`c`](<d e.md>) ![f *g*](h.png) <https://example.com> [i]() [j](k\\_l.md#m)',
  'brackets that are no link': '[a] b[0][1] [c](d e) ![f] [*g*] ] [',
  'brackets inside a link': '[app/[id]/page.tsx](app/[id]/page.tsx)',
  references: '[a][B] [b] [b][] ![c][b] [d][none]\n\n[b]: docs/b.md "T"',
};

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
  ['CR', '\r'],
])('with %s, the tree is that of remark', (_, lineEnd) => {
  test.each(
    Object.entries({
      ...BLOCKS,
      'front matter': '---\npaths:\n  - a\n---\n# A',
      'empty front matter': '---\n---\na',
      'front matter that never ends': '---\na: b',
      nothing: '',
    }),
  )('for %s', (_, text) => {
    expectRemarksTree(text.replaceAll('\n', lineEnd));
  });
});

test('the tree is that of remark for blocks in any order', () => {
  const documents = fc.array(fc.constantFrom(...Object.values(BLOCKS)), { maxLength: 6 });
  fc.assert(
    fc.property(documents, (blocks) => expectRemarksTree(`${blocks.join('\n\n## Next\n\n')}\n`)),
    fuzzSettings(20261225, 100),
  );
});

const DOCS = path.join(PROJECT_ROOT, 'docs');

test.each(['rules.md', 'configuration.md', 'architecture.md'])(
  'the tree is that of remark for docs/%s',
  (name) => {
    expectRemarksTree(fs.readFileSync(path.join(DOCS, name), 'utf8'));
  },
);

test('any mix of markup gives nodes that lie in order inside their parents', () => {
  const marks = [
    ...'*_`[]()<>!|-#\\~&; \t\na:',
    '\n\n',
    '\r\n',
    '- ',
    '> ',
    '```',
    '](',
    '|-|\n',
    '[a]: b\n',
    '- [ ] ',
  ];
  const expectNested = ({ position, children = [] }) => {
    let reached = position.start.offset;
    for (const child of children) {
      expect(child.position.start.offset).toBeGreaterThanOrEqual(reached);
      reached = child.position.end.offset;
      expectNested(child);
    }
    expect(reached).toBeLessThanOrEqual(position.end.offset);
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...marks), { maxLength: 40, size: 'max' }), (parts) =>
      expectNested(parseMarkdown(parts.join(''))),
    ),
    fuzzSettings(20261225, 2000),
  );
});
