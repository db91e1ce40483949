import { groupBy } from '../../../model/group-by.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { filesCovered } from '../patterns.ts';
import { isInert, isSidePath } from '../scope.ts';
import { forbidsEditing, headerOf } from './headers.ts';

export const OUTPUT_SUFFIX = /[._](generated|gen|pb|pb2|pb2_grpc|g|freezed)\.[^/]+$/i;

/** A directory may hold this many hand-written files, if it has `FILES_PER_EXCEPTION` generated ones for each. */
const MOST_EXCEPTIONS = 2;
const FILES_PER_EXCEPTION = 4;

/** Covers the generated files with few patterns: a directory, else a suffix, else the file itself. */
export function widestPatterns(
  snapshot: Snapshot,
  generated: ReadonlySet<string>,
): { pattern: string; except: string[]; example: string }[] {
  const isGenerated = (file: string) =>
    generated.has(file) || (isSidePath(file) && forbidsEditing(headerOf(snapshot, file)));
  const surveyed = new Map<string, { size: number; byHand: string[] }>();
  const contentsOf = (pattern: string) => {
    const known = surveyed.get(pattern);
    if (known) return known;
    const files = filesCovered(snapshot, [pattern]).filter((file) => !isInert(file));
    const contents = { size: files.length, byHand: firstFew(files, (file) => !isGenerated(file)) };
    surveyed.set(pattern, contents);
    return contents;
  };
  const fits = (pattern: string, mostExceptions = 0) => {
    const { size, byHand } = contentsOf(pattern);
    return size > 1 && byHand.length <= Math.min(mostExceptions, size / (FILES_PER_EXCEPTION + 1));
  };
  const widest = (file: string) => {
    const directories = chainTo(parentOf(file))
      .slice(1)
      .map((directory) => `${directory}/`);
    const [suffix, extension] = [OUTPUT_SUFFIX, /\.\w+$/].map((part) => part.exec(nameOf(file))?.[0]);
    const globs = [suffix && `**/*${suffix}`, extension && childOf(parentOf(file), `*${extension}`)];
    // A directory that only wraps the output may hold other things one day.
    const [outermost, ...inner] = directories.filter((directory) => fits(directory));
    const tightest = inner.findLast(
      (directory) => contentsOf(directory).size === contentsOf(outermost ?? '').size,
    );
    const exact = tightest ?? outermost ?? globs.find((glob) => glob && fits(glob));
    return exact ?? directories.slice(-1).find((parent) => fits(parent, MOST_EXCEPTIONS)) ?? file;
  };
  return [...groupBy(generated, widest)].map(([pattern, [example = '']]) => ({
    pattern,
    except: contentsOf(pattern).byHand,
    example,
  }));
}

/** Stops as soon as there are too many to except, since each test may read a file. */
function firstFew(files: readonly string[], isWanted: (file: string) => boolean): string[] {
  const found: string[] = [];
  for (const file of files) {
    if (isWanted(file) && found.push(file) > MOST_EXCEPTIONS) break;
  }
  return found;
}
