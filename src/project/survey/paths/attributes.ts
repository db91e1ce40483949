import { parentOf } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { contentLines } from '../data-files.ts';
import { fromGitPattern } from '../patterns.ts';
import { ownFilesNamed } from '../scope.ts';

interface MarkedPaths {
  /** The `.gitattributes` file. */
  file: string;
  pattern: string;
  /** Patterns for which a later line takes the attribute back. */
  unset: string[];
}

/** The patterns that `.gitattributes` files give `attribute`. */
export function pathsMarked(snapshot: Snapshot, attribute: string): MarkedPaths[] {
  return ownFilesNamed(snapshot, '.gitattributes').flatMap((file) => {
    const marked: MarkedPaths[] = [];
    for (const line of contentLines(snapshot, file)) {
      const [written = '', ...attributes] = line.match(/"[^"]*"|\S+/g) ?? [];
      const has = (...spellings: string[]) => spellings.some((spelling) => attributes.includes(spelling));
      const pattern = fromGitPattern(snapshot, parentOf(file), written.replaceAll('"', ''));
      if (has(attribute, `${attribute}=true`)) marked.push({ file, pattern, unset: [] });
      if (has(`-${attribute}`, `${attribute}=false`)) marked.forEach(({ unset }) => unset.push(pattern));
    }
    return marked;
  });
}
