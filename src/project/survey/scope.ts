import { anyOf } from '../../model/any-of.ts';
import { groupBy } from '../../model/group-by.ts';
import { nameOf, parentOf } from '../../model/repo-path.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

const SAMPLE_SIZE = 24;

const SIDE_NAME = anyOf([
  /([^/]*[._-])?(tests?|testing|specs?|e2e|fixtures?|testdata|snapshots?|golden|dummy|examples?|samples?|demos?)_*/,
  /(tests?|e2e|fixtures?|examples?|samples?)[_-][^/]+/,
  /docs?|templates?|playgrounds?|bench(es|marks?)?|evals?|\.\w+\/skills/,
  /vendor(ed)?|node_modules|third[_-]?party|\.yarn|\.agents-init/,
]);
const SIDE_DIRECTORY = new RegExp(`(^|/)(${SIDE_NAME.source})/`, 'i');

const INERT_NAME = /^(\.(git)?keep|\.git(ignore|attributes)|__init__\.py|py\.typed|(AGENTS|CLAUDE)\.md)$/;

// Below these, directories spell a package name such as com.example.
const JVM_PACKAGE = /(\/?src\/main\/(?:java|kotlin|scala)\/).*/;

/** Whether `path` lies in tests, examples, templates or other people's code, and so is not the product's own. */
export function isSidePath(path: string): boolean {
  return SIDE_DIRECTORY.test(path.replace(JVM_PACKAGE, '$1'));
}

/** Files that say nothing about what kind of directory holds them. */
export function isInert(path: string): boolean {
  return INERT_NAME.test(nameOf(path));
}

/** The product's own files. */
export const ownFiles = perSnapshot((snapshot) => {
  const byDirectory = groupBy(snapshot.files, parentOf);
  return [...byDirectory].flatMap(([directory, files]) => (isSidePath(`${directory}/`) ? [] : files)).sort();
});

export function ownFilesNamed(snapshot: Snapshot, ...names: string[]): string[] {
  return names.flatMap((name) => snapshot.filesNamed(name)).filter((file) => !isSidePath(file));
}

const sizes = perSnapshot(() => new Map<string, number>());

/** How many files a directory holds. What `init` writes is left out, so that a second run ranks them alike. */
export function sizeOf(snapshot: Snapshot, directory: string): number {
  const size =
    sizes(snapshot).get(directory) ??
    snapshot.filesUnder(directory).filter((file) => !/\/\.|\.md$/.test(file)).length;
  sizes(snapshot).set(directory, size);
  return size;
}

/** A few of `files`, evenly spread. */
export function sample(files: readonly string[]): string[] {
  const step = Math.ceil(files.length / SAMPLE_SIZE);
  return files.filter((_, at) => at % step === 0);
}
