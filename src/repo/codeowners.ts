import type { Snapshot } from './snapshot.ts';
import { linesOf } from './text.ts';

/** GitHub's and GitLab's places, in the order in which they are searched. */
const PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'];

const COMMENT = /(^|\s)#.*/;
const WORD = /(?:\\ |\S)+/g;
const SECTION = /^\^?\[/;

interface Ownership {
  /** As written, in the syntax of `.gitignore`. */
  pattern: string;
  /** Empty when the line takes ownership away. */
  owners: string[];
}

/** Of the entries that match a file, the last one counts. */
export function readCodeowners(snapshot: Snapshot): { file: string; entries: Ownership[] } | undefined {
  const file = PLACES.find((place) => snapshot.isFile(place));
  if (file === undefined) return undefined;
  const entries: Ownership[] = [];
  let sectionOwners: string[] = [];
  for (const line of linesOf(snapshot.text(file) ?? '')) {
    const [pattern, ...rest] = line.replace(COMMENT, '').match(WORD) ?? [];
    const owners = rest.filter((word) => word.includes('@'));
    if (pattern === undefined || pattern.startsWith('!')) continue;
    // A GitLab section gives its owners to the lines that name none.
    if (SECTION.test(pattern)) sectionOwners = owners;
    else entries.push({ pattern: unescaped(pattern), owners: owners.length > 0 ? owners : sectionOwners });
  }
  return { file, entries };
}

function unescaped(pattern: string): string {
  return pattern.replace(/\\(.)/g, '$1');
}
