import { groupBy } from '../../../model/group-by.ts';
import { matchesPattern } from '../../../model/path-pattern.ts';
import { code } from '../../../model/prose.ts';
import { nameOf, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { isInert, isSidePath } from '../scope.ts';
import type { PathGroup } from '../types.ts';
import { pathsMarked } from './attributes.ts';

const VENDOR_DIRECTORY = /^(?:.*?\/)??(?:_?vendor(?:ed)?|third[_-]?party|Pods|node_modules)(?=\/)/;

/** Files that show a package manager filled the directory. */
const RECEIPT = /\/(modules\.txt|autoload\.php|Manifest\.lock|vendor\.txt|[^/]+\/\.cargo-checksum\.json)$/;
const LICENCE = /^(LICEN[CS]E|COPYING)|\.min\.(js|css)$/i;

/** Copies of other people's code. Elsewhere than at the top, `vendor` may just be a word of the business. */
export const vendoredPaths = perSnapshot((snapshot): PathGroup[] => {
  const byDirectory = groupBy(snapshot.files, (file) => VENDOR_DIRECTORY.exec(file)?.[0]);
  return [...byDirectory].flatMap(([directory, all]) => {
    const files = all.filter((file) => !isInert(file));
    if (!directory || files.length === 0 || isSidePath(`${parentOf(directory)}/`)) return [];
    const proof = proofOf(snapshot, files);
    const isNested = directory.endsWith('/vendor');
    if (!proof && isNested && !files.some((file) => LICENCE.test(nameOf(file)))) return [];
    const evidence = proof ?? 'only the name says so';
    return { paths: [`${directory}/`], except: [], evidence, confident: proof !== undefined };
  });
});

const markedVendored = perSnapshot((snapshot) => pathsMarked(snapshot, 'linguist-vendored'));

function proofOf(snapshot: Snapshot, files: readonly string[]): string | undefined {
  const receipt = files.find((file) => RECEIPT.test(file));
  if (receipt) return `a package manager wrote ${code(receipt)}`;
  const mark = markedVendored(snapshot).find(({ pattern }) =>
    files.every((file) => matchesPattern(pattern, file)),
  );
  return mark && `${code(mark.file)} marks it as vendored`;
}
