import { isHomeOf } from '../names/homes.ts';
import { looksLikePath } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import type { Prose, Range } from '../text/prose.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf, topicOf, type Token } from '../words/tokens.ts';

/** Characters between a name and the word that stands for it. */
const FARTHEST = 500;
const NAME = String.raw`(?:[\ue000-\uf8ff]|(?<![\w./~$-])[\w./-]+(?:\.[a-z]\w*|/))`;
const LIST_OF_NAMES = new RegExp(`${NAME}(?:(?:[ ,/、和与と]|and|or){1,8}${NAME})*`, 'g');

/**
 * The paths that "them", "generated files" or a missing object stands for. `offset` is where the prohibition starts.
 * The nearest sentence that names paths decides, and only when it leaves no doubt.
 */
export function referentsOf(
  { verbs, objects }: Predicate,
  { prose, before, after, sentence }: Place,
  offset: number,
): string[] {
  const words = objects.flat();
  const topic = topicOf(words);
  const ranges = [lastEntry(prose, { start: sentence.start, end: offset }), ...before];
  const earlier = ranges.filter(({ start }) => offset - start <= FARTHEST).map((range) => prose.slice(range));
  if (topic) {
    const around = [...earlier.slice(0, 2), ...after.slice(0, 1).map((range) => prose.slice(range))];
    const about = around.find((text) => listsOfPaths(prose, text).length > 0) ?? '';
    // "Use `.env` for secrets" and "migrations are set up in `db.ts`" name no file that is off limits.
    return topic === 'generated' && topicOf(tokenize(prose, about)) === topic ? onlyPaths(prose, about) : [];
  }
  const at = earlier.findIndex((text) => listsOfPaths(prose, text).length > 0);
  const meansWholeFiles =
    has(words, 'file', 'directory', 'byHand') ||
    verbs.includes('commit') ||
    (at === 0 && !has(words, 'pronoun')) ||
    earlier.some((text, index) => index <= at && prose.lexicon.cues.fileStatus.find(text));
  const pointsBack = has(words, 'pronoun') || !has(words, 'file', 'directory');
  return at >= 0 && meansWholeFiles && pointsBack
    ? onlyPaths(prose, earlier[at] ?? '', verbs.includes('commit'))
    : [];
}

/** In "`a/`: sources; `b/`: output, do not edit", what follows the semicolon has a subject of its own. */
function lastEntry(prose: Prose, range: Range): Range {
  const text = prose.slice(range);
  const at = text.search(/; ?[\ue000-\uf8ff] ?[-—:][^;]*$/);
  return { ...range, start: range.start + at + 1 };
}

function onlyPaths(prose: Prose, text: string, isCommitted = false): string[] {
  const lists = listsOfPaths(prose, text);
  // The secrets in `.env` cannot be committed without it.
  const isWhole = (path: string) => isCommitted && isHomeOf('secrets', path);
  if (lists.some(({ holdsAPart, paths }) => holdsAPart && !paths.every(isWhole))) return [];
  const [first = [], ...later] = lists.map(({ paths }) => paths);
  if (later.length === 0) return first;
  // "`shared/`: generated types (`shared/types.ts`)" means the files that it singles out.
  const singledOut = later.flat();
  return singledOut.every((path) => first.some((parent) => path.startsWith(parent))) ? singledOut : [];
}

function listsOfPaths(prose: Prose, text: string): { paths: string[]; holdsAPart: boolean }[] {
  const { source, producer } = prose.lexicon.cues;
  const sourcesEnd = producer.find(text)?.start ?? 0;
  return [...text.matchAll(LIST_OF_NAMES)].flatMap(({ index, 0: list }) => {
    const lead = text.slice(0, index).replace(/\bthe $/i, '');
    const paths = literalsOf(tokenize(prose, list)).filter(looksLikePath);
    // A `.gitignore` that comes up on the way only says why.
    if (index > 0 && paths.join() === '.gitignore') return [];
    if (paths.length === 0 || index < sourcesEnd || source.ends(lead.slice(-20))) return [];
    return [
      {
        paths,
        holdsAPart: holdsAPart(
          paths,
          tokenize(prose, lead.slice(-12)),
          tokenize(prose, text.slice(index + list.length).slice(0, 4)),
        ),
      },
    ];
  });
}

/** "The version in `package.json`" and "`package.json` 中的版本" are about less than the file. */
function holdsAPart(paths: readonly string[], before: readonly Token[], after: readonly Token[]): boolean {
  const isInside = has(before.slice(-1), 'within', 'toward') || has(after.slice(0, 1), 'within');
  return isInside && paths.some((path) => /\.\w+$/.test(path) && !path.includes('*'));
}
