import { groupBy } from '../../../model/group-by.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { filesCovered } from '../../covered-files.ts';
import { isInert, isSidePath } from '../scope.ts';
import { forbidsEditing, headerOf } from './headers.ts';

export const OUTPUT_SUFFIX = /[._](generated|gen|pb|pb2|pb2_grpc|g|freezed)\.[^/]+$/i;

/** A directory may hold this many hand-written files, if it has `FILES_PER_EXCEPTION` generated ones for each. */
const MOST_EXCEPTIONS = 2;
const FILES_PER_EXCEPTION = 4;

/** How many files a pattern covers, and the first few that are written by hand. */
type ContentsOf = (pattern: string) => { size: number; byHand: string[] };

/** Covers the generated files with few patterns: a directory, else a suffix, else the file itself. */
export function widestPatterns(
  snapshot: Snapshot,
  generated: ReadonlySet<string>,
): { pattern: string; except: string[]; example: string }[] {
  const contentsOf = contentsReader(snapshot, generated);
  const byPattern = groupBy(generated, (file) => widestFor(file, contentsOf));
  return [...byPattern].map(([pattern, [example = '']]) => ({
    pattern,
    except: contentsOf(pattern).byHand,
    example,
  }));
}

function widestFor(file: string, contentsOf: ContentsOf): string {
  const fits = (pattern: string, mostExceptions = 0) => {
    const { size, byHand } = contentsOf(pattern);
    return size > 1 && byHand.length <= Math.min(mostExceptions, size / (FILES_PER_EXCEPTION + 1));
  };
  const directories = chainTo(parentOf(file))
    .slice(1)
    .map((directory) => `${directory}/`);
  const fitting = directories.filter((directory) => fits(directory));
  // A directory that only wraps the output may hold other things one day.
  const tightest = fitting.findLast((one) => contentsOf(one).size === contentsOf(fitting[0] ?? one).size);
  return (
    tightest ??
    globsFor(file).find((glob) => fits(glob)) ??
    directories.slice(-1).find((parent) => fits(parent, MOST_EXCEPTIONS)) ??
    file
  );
}

function globsFor(file: string): string[] {
  const suffix = OUTPUT_SUFFIX.exec(nameOf(file))?.[0];
  const extension = /\.\w+$/.exec(file)?.[0];
  return [
    ...(suffix ? [`**/*${suffix}`] : []),
    ...(extension ? [childOf(parentOf(file), `*${extension}`)] : []),
  ];
}

function contentsReader(snapshot: Snapshot, generated: ReadonlySet<string>): ContentsOf {
  const isGenerated = (file: string) =>
    generated.has(file) || (isSidePath(file) && forbidsEditing(headerOf(snapshot, file)));
  const read = (pattern: string) => {
    const files = filesCovered(snapshot, [pattern]).filter((file) => !isInert(file));
    return { size: files.length, byHand: firstFew(files, (file) => !isGenerated(file)) };
  };
  const known = new Map<string, ReturnType<ContentsOf>>();
  return (pattern) => {
    const contents = known.get(pattern) ?? read(pattern);
    known.set(pattern, contents);
    return contents;
  };
}

/** Stops as soon as there are too many to except, since each test may read a file. */
function firstFew(files: readonly string[], isWanted: (file: string) => boolean): string[] {
  const found: string[] = [];
  for (const file of files) {
    if (isWanted(file) && found.push(file) > MOST_EXCEPTIONS) break;
  }
  return found;
}
