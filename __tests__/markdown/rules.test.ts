import fc from 'fast-check';
import { parseDocument } from '../../src/markdown/document.ts';
import { readRules } from '../../src/markdown/rules.ts';
import { encodeText } from '../../src/repo/text.ts';
import { enforcedIn, rulesIn } from '../support/rules.ts';

const SAMPLE = `# Rules

## Always

- Run \`make test\` before proposing a commit.

## Ask first

- Ask before editing \`café/\`. Who: \`@payments\`.

## Never

- Never change existing files in \`db/migrations/\`, except \`db/migrations/LATEST.sql\`.
  Instead: run \`make migration\`. Why: they have run in production. Review: 2027-06.
- Don't push to branch \`main\`.
- Never log customer addresses. (Guidance only.)
`;

test('reads every field of a rule', () => {
  expect(rulesIn(SAMPLE)[2]).toEqual({
    id: 'change-db-migrations',
    file: 'AGENTS.md',
    line: 13,
    column: 3,
    endLine: 14,
    text: 'Never change existing files in `db/migrations/`, except `db/migrations/LATEST.sql`.',
    tier: 'never',
    kind: 'enforceable',
    targets: ['db/migrations/'],
    except: ['db/migrations/LATEST.sql'],
    branches: [],
    restrictions: [
      {
        type: 'path',
        verbs: ['change-existing'],
        paths: ['db/migrations/'],
        except: ['db/migrations/LATEST.sql'],
      },
    ],
    instead: 'run `make migration`',
    why: 'they have run in production',
    review: '2027-06',
    unmarked: true,
  });
});

test('a section runs from its heading to the next of the same level', () => {
  const text = '## Never\n\n### Git\n\n- Force push\n\n## Style\n';
  expect(readRules(parseDocument('AGENTS.md', text)).sections).toEqual([
    { tier: 'never', line: 1, depth: 2, start: 0, end: text.indexOf('## Style') },
  ]);
});

test('a rule in a paragraph spans its own sentence', () => {
  const [rule] = rulesIn('The build is slow.\nIt is cached. Never edit\n`gen/`.\nThanks.');
  expect(rule).toMatchObject({ line: 2, column: 15, endLine: 3, text: 'Never edit `gen/`.' });
});

test.each([
  ['- Never edit `gen/`.\n  - Why: it is rebuilt', { why: 'it is rebuilt' }],
  ['Never edit `gen/`. Run `make gen` instead.', { instead: 'Run `make gen` instead' }],
  ['Never edit `gen/` by hand.', { directEditsOnly: true }],
  ['Review: never run `make nuke`.', { targets: ['make nuke'] }],
  ['Always run `make lint` before `git push`.', { tier: 'always', targets: ['make lint'] }],
])('%j', (markdown, expected) => expect(rulesIn(markdown)).toMatchObject([expected]));

test('ids are unique, and do not depend on place or wording', () => {
  const ids = rulesIn('- Never edit `gen/`.\n- 不要编辑 `gen/`。\n\n## Never\n\n- Touch `gen/`').map(
    ({ id }) => id,
  );
  expect(ids).toEqual(['edit-gen', 'edit-gen-2', 'edit-gen-3']);
});

describe('input as people save it', () => {
  const essence = (markdown: string | Buffer) =>
    rulesIn(markdown).map(({ line, endLine, tier, kind, restrictions, review }) => ({
      line,
      endLine,
      tier,
      kind,
      restrictions,
      review,
    }));
  const outsideCode = (change: (prose: string) => string) =>
    SAMPLE.split('`')
      .map((part, index) => (index % 2 ? part : change(part)))
      .join('`');

  test.each([
    ['a byte-order mark', encodeText(SAMPLE, 'utf-8-bom')],
    ['UTF-16 LE', encodeText(SAMPLE, 'utf-16le')],
    ['UTF-16 BE', encodeText(SAMPLE, 'utf-16be')],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['CR', SAMPLE.replaceAll('\n', '\r')],
    ['tabs', SAMPLE.replace(/^(- | {2})/gm, (start) => `${start.trim()}\t`)],
    ['no-break spaces between words', SAMPLE.replace(/(?<=\w) /g, '\u00a0')],
    ['no-break spaces after markers too', SAMPLE.replaceAll(' ', '\u00a0')],
    ['ideographic spaces', SAMPLE.replace(/(?<=^[#-]+) /gm, '\u3000')],
    ['doubled and trailing spaces', SAMPLE.replace(/(?<=\w) /g, '  ').replaceAll('.\n', '.  \n')],
    [
      'full-width punctuation',
      outsideCode((prose) =>
        prose
          .replace(/([,:]) /g, (_, mark) => (mark === ',' ? '，' : '：'))
          .replace(/\. ?/g, '。')
          .replace('(', '（')
          .replace(')', '）'),
      ),
    ],
    ['curly quotes', SAMPLE.replace("'", '’')],
    ['upper case', outsideCode((prose) => prose.toUpperCase())],
    ['lower case', outsideCode((prose) => prose.toLowerCase())],
    ['underlined headings', SAMPLE.replace(/^## (.*)\n\n/gm, '$1\n---\n')],
    ['closed, numbered and bold headings', SAMPLE.replace(/^## (.*)/gm, '### 2. **$1:** ###')],
    ['bold lines for headings', SAMPLE.replace(/^## (.*)/gm, '**$1**')],
    ['headings without a space', SAMPLE.replaceAll('## ', '##')],
    ['numbered lists', SAMPLE.replace(/^- /gm, '1. ')],
    ['task lists', SAMPLE.replace(/^- /gm, '* [ ] ')],
    ['typed bullets', SAMPLE.replace(/^- /gm, '• ')],
    ['decomposed accents', SAMPLE.normalize('NFD')],
    ['front matter', SAMPLE.replace('# Rules\n', '---\n---')],
  ])('%s', (_, variant) => expect(essence(variant)).toEqual(essence(SAMPLE)));

  test('front matter holds no rules', () => {
    expect(enforcedIn('---\ndescription: Never edit `gen/`\n---\n\nNever edit `out/`.')).toBe(
      'never edit out/',
    );
  });

  test('rewrapping changes no text', () => {
    const texts = (markdown: string) => rulesIn(markdown).map(({ id, text, why }) => [id, text, why]);
    expect(texts(SAMPLE.replace(/(?<=[a-z,]) (?=[a-z`]+ )(?!test|migration|first)/g, '\n  '))).toEqual(
      texts(SAMPLE),
    );
  });
});

describe('never throws or hangs', () => {
  const piece = fc.constantFrom(
    ...'Never |do not |edit |run |commit |push to |main |without approval |except |Ask before |use |, not |No |is read-only|automatically |work on |: forbidden|Why: |it |or |and |generated files |(|)|:|;|. | — |"|**|`|`gen/`|`git push`|`--force`|`<x>`|`..`|`/`|``|\n|\n\n|\n- |\n  - |\n## |\n> |禁止|不要|修改|除了|，|。|を|編集しない|、|\ue000|\ud800|\0|&#10;|<br>'.split(
      '|',
    ),
    '\n| Never | Do |\n|---|---|\n| ',
  );

  test('on any mix of words and markup, and every rule lies inside the file', () => {
    fc.assert(
      fc.property(
        fc.array(fc.oneof({ arbitrary: piece, weight: 9 }, fc.string({ unit: 'binary' })), {
          maxLength: 40,
          size: 'max',
        }),
        (pieces) => {
          const markdown = pieces.join('');
          const rules = rulesIn(markdown);
          expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
          for (const { line, endLine, column, kind, restrictions } of rules) {
            expect(
              line >= 1 && column >= 1 && line <= endLine && endLine <= markdown.split(/\r\n?|\n/).length,
            ).toBe(true);
            expect(restrictions.length > 0).toBe(kind === 'enforceable');
          }
        },
      ),
      { seed: 20261225, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
    );
  });

  test.each([
    ['one word', 'a'.repeat(100_000)],
    ['one sentence', 'never edit or '.repeat(7000)],
    ['one paragraph', 'Never edit it. '.repeat(2000)],
    ['parentheses', `Never edit ${'('.repeat(50_000)}${')'.repeat(50_000)}`],
    ['path segments', `Never edit \`${'a/'.repeat(20_000)}\`.`],
    ['sentences without a full stop', 'Never modify Never push modify '.repeat(1000)],
    ['labels', 'Why: a. '.repeat(10_000)],
    ['Chinese', '修改时，不要'.repeat(10_000)],
  ])('on a very long run of %s', (_, markdown) =>
    expect(enforcedIn(`${markdown}\n\nNever edit \`gen/\`.`)).toBe('never edit gen/'),
  );
});

test('terminal colour codes are not part of a rule, and an emoji keeps its joiner', () => {
  const [rule] = rulesIn('- \x1b[31mNever edit `gen/`.\x1b[0m Why: \u{1f469}\u200d\u{1f4bb} wrote it.');
  expect(rule).toMatchObject({ id: 'edit-gen', why: '\u{1f469}\u200d\u{1f4bb} wrote it' });
});

test('a copy of a text has the same rules in its own file', () => {
  const files = ['AGENTS.md', 'CLAUDE.md'].map(
    (path) => readRules(parseDocument(path, SAMPLE)).rules[0]?.file,
  );
  expect(files).toEqual(['AGENTS.md', 'CLAUDE.md']);
});

test('a rule between tags has its own line', () => {
  const markdown = '# Notes\n\n<rules>\n- Run `make`.\n- Never edit\n  `gen/`.\n</rules>\n';
  expect(rulesIn(markdown)).toMatchObject([{ line: 5, endLine: 6, column: 3, text: 'Never edit `gen/`.' }]);
});
