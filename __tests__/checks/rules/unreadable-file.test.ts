import { unreadableFile } from '../../../src/checks/rules/unreadable-file.ts';
import { encodeText } from '../../../src/repo/text.ts';
import { projectOfBytes } from '../../support/project.ts';

const problemsIn = (bytes: Buffer) => unreadableFile.run(projectOfBytes({ 'AGENTS.md': bytes }));

test.each([
  [
    'too large',
    Buffer.alloc(600_000, 'a '),
    { message: expect.stringContaining('larger than 524,288 bytes') },
  ],
  ['too deep', Buffer.from('>'.repeat(300)), { message: expect.stringContaining('nested too deeply') }],
  [
    'full of rules',
    // Short enough to be read without a deadline, which a busy machine could reach first.
    Buffer.from('不要撒谎。'.repeat(5001)),
    { message: expect.stringContaining('more than 5,000 rules') },
  ],
  ['in a legacy code page', Buffer.from('# Rules\n\ncafé', 'latin1'), { line: 3, column: 4 }],
  ['UTF-16 without its mark', Buffer.from('# Rules', 'utf16le'), { line: 1, column: 2 }],
])('reports a file that is %s', (_, bytes, problem) => {
  expect(problemsIn(bytes)).toMatchObject([{ severity: 'error', ...problem }]);
});

test.each(['utf-8', 'utf-8-bom', 'utf-16le'] as const)('accepts %s', (encoding) => {
  expect(problemsIn(encodeText('# café', encoding))).toEqual([]);
});

test.each([
  ['a long sentence', `Never edit \`gen/\` or ${'anything like it or '.repeat(100)}so.`, '2,000 characters'],
  ['a long item under Never', `## Never\n- Edit \`gen/\` ${'or so '.repeat(400)}`, '2,000 characters'],
  ['many clauses', `Never edit \`gen/\`${'; it is old'.repeat(24)}.`, '24 clauses'],
  ['a long name', `Never edit \`${'a/'.repeat(251)}\`.`, '500 characters'],
  ['a long name among others', `Never edit \`gen/\` or \`${'a/'.repeat(251)}\`.`, 'only its other names'],
  ['too many names before it', `${'See `a`. '.repeat(6000)}Never commit \`.env\`.`, '6,000th'],
])('warns of a rule with %s', (_, markdown, cause) => {
  expect(problemsIn(Buffer.from(markdown))).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['holds no rule', 'data, '.repeat(1000)],
  ['is marked as guidance', `Never edit ${'this or '.repeat(300)}that. (Guidance only.)`],
  ['is just within the limit', `Never edit \`${'a/'.repeat(250)}\`.`],
])('accepts long text that %s', (_, markdown) => expect(problemsIn(Buffer.from(markdown))).toEqual([]));
