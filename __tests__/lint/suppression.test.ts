import { suppressor } from '../../src/lint/suppression.ts';
import { parseDocument } from '../../src/markdown/document.ts';

/** The lines of `text` on which a `stale-path` finding would be left out. */
function coveredLines(text: string): number[] {
  const isSuppressed = suppressor({ suppress: [] }, [parseDocument('AGENTS.md', text)]);
  const lines = text.split('\n').map((_, index) => index + 1);
  return lines.filter((line) => isSuppressed({ check: 'stale-path', file: 'AGENTS.md', line }));
}

const IGNORE = '<!-- agents-init-ignore stale-path -->';

test.each([
  ['the paragraph that it ends', `One\n\nTwo\nstill two ${IGNORE}\n\nThree`, [3, 4]],
  ['the list item that it ends', `- One ${IGNORE}\n- Two`, [1]],
  ['its table row', `| a |\n|---|\n| b ${IGNORE} |\n| c |`, [3]],
  ['the text that follows on its line', `${IGNORE} One\n\nTwo`, [1]],
  ['the next paragraph', `One\n\n${IGNORE}\nTwo\n\nThree`, [4]],
  ['the next code block', `${IGNORE}\n\n\`\`\`sh\nmake a\n\`\`\`\n\nText`, [3, 4, 5]],
  ['only the next item of a list', `- One\n${IGNORE}\n- Two\n  - Nested\n- Three`, [3, 4]],
  ['the next item, when indented', `- One\n  ${IGNORE}\n- Two\n- Three`, [3]],
  ['the block after a second comment', `${IGNORE}\n<!-- prettier-ignore -->\nOne\n\nTwo`, [3]],
  ['CRLF text', `One\r\n\r\n${IGNORE}\r\nTwo`, [4]],
  [
    'several checks, with a reason',
    '<!-- agents-init-ignore vague-rule, stale-path: made by the build -->\nOne',
    [2],
  ],
  ['a reason that holds ">"', '<!-- agents-init-ignore stale-path: a -> b -->\nOne', [2]],
  [
    'a no-break space and a full-width colon',
    '<!--\u00a0agents-init-ignore\u00a0stale-path：原因 -->\nOne',
    [2],
  ],
  ['every check', '<!-- agents-init-ignore -->\nOne', [2]],
  ['the whole file', 'One\n\n<!-- agents-init-ignore-file stale-path -->', [1, 2, 3]],
  ['nothing for another check', '<!-- agents-init-ignore vague-rule: not stale-path -->\nOne', []],
  ['nothing from a code block', `\`\`\`md\n${IGNORE}\n\`\`\`\nOne`, []],
  ['nothing from a code span', `Write \`${IGNORE}\` to skip one.`, []],
])('a comment covers %s', (_name, text, lines) => {
  expect(coveredLines(text)).toEqual(lines);
});

test.each([
  [{ check: 'stale-path' }, true],
  [{ check: 'vague-rule' }, false],
  [{ check: 'stale-path', file: 'apps/*/AGENTS.md' }, true],
  [{ check: 'stale-path', file: '.\\apps\\web' }, true],
  [{ check: 'stale-path', file: 'AGENTS.md' }, false],
  [{ check: 'stale-path', subject: 'docs/cafe\u0301.md' }, true],
  [{ check: 'stale-path', subject: 'docs/' }, false],
])('whether the config entry %j covers the finding: %s', (entry, expected) => {
  const finding = { check: 'stale-path', file: 'apps/web/AGENTS.md', line: 3, subject: 'docs/café.md' };
  expect(suppressor({ suppress: [entry] }, [])(finding)).toBe(expected);
});
