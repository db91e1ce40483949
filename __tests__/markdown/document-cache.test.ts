import { documentAt } from '../../src/markdown/document-cache.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';

test('files that are too many elements together are refused, with the one that is too much', () => {
  const paths = Array.from({ length: 400 }, (_, at) => `${at}.md`);
  const snapshot = Snapshot.of(Object.fromEntries(paths.map((path) => [path, '- a\n'.repeat(1000)])));
  expect(() => paths.map((path) => documentAt(snapshot, path))).toThrow(/^With 333.md, .* 1,000,000 /);
});
