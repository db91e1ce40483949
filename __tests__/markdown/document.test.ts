import { MAX_DOCUMENT_BYTES, parseDocument } from '../../src/markdown/document.ts';

test('the same text is parsed once', () => {
  expect(parseDocument('CLAUDE.md', Buffer.from('# A')).tree).toBe(parseDocument('AGENTS.md', '# A').tree);
});

test.each([
  ['a'.repeat(MAX_DOCUMENT_BYTES + 1), 'it is larger than 524,288 bytes'],
  ['a\n'.repeat(30_000), 'it has more than 30,000 lines'],
  [`${'- '.repeat(200_000)} a`, 'it is nested too deeply'],
  [`${'>'.repeat(300)} a`, 'it is nested too deeply'],
  ['*a **b _c '.repeat(2000) + 'a_ b* '.repeat(8000), 'it is nested too deeply'],
  ['a_ *b '.repeat(80_000), 'parsing it takes too long'],
])('refuses case %#', (text, unreadable) => {
  expect(parseDocument('AGENTS.md', text)).toMatchObject({ unreadable, tree: { children: [] } });
  expect(parseDocument('AGENTS.md', `# ${unreadable}`).tree.children).toHaveLength(1);
});
