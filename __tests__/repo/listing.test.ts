import { listWithGit } from '../../src/repo/listing.ts';

const gitListing = (number) => ({ bytes: () => Buffer.from('? a\0'.repeat(number)) });

test('a million files are listed, and one more is refused', () => {
  expect(listWithGit(gitListing(1_000_000)).files).toHaveLength(1_000_000);
  expect(() => listWithGit(gitListing(1_000_001))).toThrow('more than 1,000,000 files');
});
