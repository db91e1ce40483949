import { planEdits } from '../../src/lint/fix.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const edit = (start: number, end: number, text: string, file = 'a.md') => ({
  file,
  fix: { start, end, text },
});

test.each([
  ['in any order', [edit(4, 6, 'X'), edit(0, 1, 'YY')], 'YY123X6789', 2],
  ['side by side', [edit(0, 2, 'a'), edit(2, 4, 'b')], 'ab456789', 2],
  ['once where they overlap', [edit(0, 4, 'a'), edit(2, 6, 'b')], 'a456789', 1],
  ['once where they insert at one place', [edit(2, 2, 'a'), edit(2, 2, 'a')], '01a23456789', 1],
])('edits are made %s', (_name, findings, text, made) => {
  const { changes, fixed } = planEdits(Snapshot.of({ 'a.md': '0123456789' }), [
    ...findings,
    { file: 'a.md', fix: 'sync' },
  ]);
  expect([changes, fixed.length]).toEqual([[{ path: 'a.md', text }], made]);
});

test.each([
  ['a legacy code page', Buffer.from('caf\xe9', 'latin1')],
  ['UTF-16 with a stray byte', Buffer.from([0xff, 0xfe, 0x61, 0x00, 0x62])],
])('a file in %s is left alone', (_name, bytes) => {
  const { snapshot } = openRepository(new ScratchRepo({ 'a.md': bytes }, { git: false }).root);
  expect(planEdits(snapshot, [edit(0, 1, 'x')])).toEqual({ changes: [], fixed: [], unwritable: ['a.md'] });
});
