import { vendoredPaths } from '../../../../src/project/survey/paths/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { emptyFiles } from '../../../support/files.ts';
import { groupsInBrief } from './groups.ts';

test.each([
  ['Go modules', emptyFiles('vendor/modules.txt', 'vendor/a/a.go'), ['vendor/']],
  [
    'an attribute',
    {
      '.gitattributes': 'vendor/* linguist-vendored\ndocs/* linguist-vendored',
      ...emptyFiles('vendor/js/d3.js', 'docs/a.js'),
    },
    ['vendor/'],
  ],
  ['a name alone', emptyFiles('third_party/zlib/a.c'), ['? third_party/']],
  ["a shop's vendors", emptyFiles('app/models/vendor/invoice.rb'), []],
  ['an empty directory', emptyFiles('vendor/.keep'), []],
])('vendored code: %s', (_, files, expected) => {
  expect(groupsInBrief(vendoredPaths(Snapshot.of(files)))).toEqual(expected);
});
