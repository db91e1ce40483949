import { isHomeOf, isMainLine, looksLikePath } from './literals.ts';
import type { Place } from './place.ts';
import type { Predicate } from './predicates.ts';
import type { Prose, Range } from './prose.ts';
import { tokenize } from './tokenize.ts';
import { has, literalsOf, topicOf, type Token } from './tokens.ts';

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

/** The branches that open the sentence before a prohibition's own clause, as in "`main` is protected; …". */
export function branchesBefore({ prose, before, clauses, clause }: Place): string[] {
  const subject = clause === clauses[0] ? before[0] : clauses[0];
  const tokens = subject
    ? tokenize(prose, prose.slice(subject)).filter(
        ({ type }) => type !== 'filler' && type !== 'or' && type !== 'and',
      )
    : [];
  const branches: string[] = [];
  for (const token of tokens) {
    if ((token.type !== 'literal' && token.type !== 'branchName') || !isMainLine(token.text)) break;
    branches.push(token.text);
  }
  return branches;
}

/** Whether nothing before a bare "do not commit" could be its object. */
export function standsAlone({ verbs, objects }: Predicate, place: Place, lead: string): boolean {
  const { prose, before, clauses, clause } = place;
  if (has(objects.flat(), 'yourself', 'unbidden')) return true;
  if (before.length === 0 && clause === clauses[0] && lead.trim() === '') return true;
  const text = prose.slice({ start: before.at(-1)?.start ?? place.sentence.start, end: clause.start }) + lead;
  const earlier = tokenize(prose, text);
  const isAboutGit =
    earlier.length > 0 && earlier.every((token) => token.type === 'filler' || token.type === 'commandNoun');
  const isAboutHistory =
    verbs.includes('commit') &&
    verbs.includes('push') &&
    prose.lexicon.cues.gitTalk.find(text) !== undefined &&
    !has(earlier, 'literal', 'file', 'directory', 'topic', 'branch', 'branchName', 'pronoun');
  return isAboutGit || isAboutHistory;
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
