import { MAX_DOCUMENT_BYTES, parseDocument } from '../../src/markdown/document.ts';

test('the same text is parsed once', () => {
  expect(parseDocument('CLAUDE.md', Buffer.from('# A')).tree).toBe(parseDocument('AGENTS.md', '# A').tree);
});

test.each([
  ['one byte too many', 'a'.repeat(MAX_DOCUMENT_BYTES + 1), 'it is larger than 524,288 bytes'],
  ['one line too many', 'a\n'.repeat(30_000), 'it has more than 30,000 lines'],
  ['lists within lists', `${'- '.repeat(200_000)} a`, 'it is nested too deeply'],
  ['quotes within quotes', `${'>'.repeat(300)} a`, 'it is nested too deeply'],
  ['emphasis within emphasis', '*a **b _c '.repeat(2000) + 'a_ b* '.repeat(8000), 'it is nested too deeply'],
  ['emphasis that never closes', 'a_ *b '.repeat(80_000), 'parsing it takes too long'],
])('refuses %s, and still parses the next text', (_, text, unreadable) => {
  expect(parseDocument('AGENTS.md', text)).toMatchObject({ unreadable, tree: { children: [] } });
  expect(parseDocument('AGENTS.md', `# ${unreadable}`).tree.children).toHaveLength(1);
});
