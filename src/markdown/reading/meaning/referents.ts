import { isHomeOf } from '../names/homes.ts';
import { isExtension, isOneFile, isParticularFile, looksLikePath } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import type { Passage } from '../text/passages.ts';
import { SPAN, type Prose, type Range } from '../text/prose.ts';
import { asidesOf } from '../text/sentences.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf, topicOf, verbsOf, type Token } from '../words/tokens.ts';
import { derivedPaths, namesPaths, onlyPaths, subjectOf } from './named-paths.ts';
import { pathsOfTopic } from './topic-paths.ts';
import {
  editsDirectory,
  hasStatus,
  isAboutDirectory,
  locatesDirectory,
  opensWithFile,
} from './whole-files.ts';

/** Characters between a name and the word that stands for it. */
const FARTHEST = 500;
/** Passages between a title and the word that stands for its path. */
const FARTHEST_TITLE = 3;
/** "`gen/`: the API client". */
const ENTRY = /^[\ue000-\uf8ff] ?[:—-]/;
/** As a heading, this is the name of the file itself. */
const OWN_NAME = /(^|\/)(AGENTS|CLAUDE)\.md$/;

/**
 * The paths that "them", "generated files" or a missing object stands for. `offset` is where the prohibition starts.
 * The nearest sentence that names paths decides, and only when it leaves no doubt.
 */
export function referentsOf(predicate: Predicate, place: Place, offset: number): string[] {
  const { verbs, objects } = predicate;
  const { prose, before, sentence, clause } = place;
  const words = objects.flat();
  const topic = topicOf(words);
  const ranges = [lastEntry(prose, { start: sentence.start, end: offset }), ...before];
  const earlier = ranges.filter(({ start }) => offset - start <= FARTHEST).map((range) => prose.slice(range));
  const reason = prose.slice({ start: clause.end, end: sentence.end });
  if (topic) return pathsOfTopic(topic, place, earlier, reason);
  if (has(words, 'file', 'directory') && !has(words, 'pronoun')) return [];
  // "Do not commit, push or deploy" lacks no object.
  if (words.length === 0 && verbs.includes('push') && verbs.includes('other')) return [];
  const close = has(words, 'word')
    ? undefined
    : (pathsInOwnClause(predicate, place, offset) ?? pathBeforeAside(words, place, offset));
  if (close) return close;
  const isCommitted = verbs.includes('commit');
  const at = earlier.findIndex((text) => namesPaths(prose, text, isCommitted));
  const meansWholeFiles =
    has(words, 'file', 'directory', 'byHand') ||
    [reason, ...earlier.slice(0, at < 0 ? 3 : at + 1)].some((text) => hasStatus(prose, text));
  if (at < 0) return meansWholeFiles && !has(words, 'word') ? pathsOfTitle(place, offset) : [];
  const about = earlier[at] ?? '';
  const followsIt = at === 0 || (at === 1 && earlier[0]?.trim() === '');
  const isPlural = prose.lexicon.cues.plural.find(prose.slice(clause)) !== undefined;
  const subject =
    followsIt && has(words, 'pronoun') && !has(words, 'word') ? subjectOf(prose, about, isPlural) : [];
  if (subject.length > 0) return subject;
  // Its own sentence, or the one before.
  const isNearest = at <= 1;
  // After "never commit `.env`", "only commit when asked" is about the act.
  const isOwnRule = at > 0 && verbsOf(tokenize(prose, about)).includes('commit');
  const isCertain =
    meansWholeFiles ||
    (isCommitted && (words.length > 0 || !isOwnRule)) ||
    (at === 0 && !has(words, 'pronoun')) ||
    (isNearest && words.length === 0 && ENTRY.test(about)) ||
    (isNearest && isAboutDirectory(prose, about)) ||
    (isNearest && has(words, 'pronoun') && !has(words, 'word') && editsDirectory(place, about)) ||
    (isNearest && !isPlural && !has(words, 'word') && locatesDirectory(prose, about)) ||
    (verbs.join() === 'delete' && opensWithFile(prose, about));
  if (!isCertain) return [];
  const paths = onlyPaths(prose, about, isCommitted, isNearest && has(words, 'file'));
  // "These files" are not the one file that came up last.
  const disagrees = isPlural && has(words, 'file') && paths.length === 1 && paths.every(isOneFile);
  if (disagrees && at > 0 && derivedPaths(prose, about).length === 0) return [];
  return paths.length === 0 && meansWholeFiles && !isPlural ? fileOfEntry(prose, about) : paths;
}

/** In "never print `.env` or commit it", nothing earlier is meant. Only a secret is sure to be meant whole. */
function pathsInOwnClause(
  { verbs, objects }: Predicate,
  { prose, clause }: Place,
  offset: number,
): string[] | undefined {
  if (!has(objects.flat(), 'pronoun')) return undefined;
  const paths = literalsOf(tokenize(prose, prose.slice({ start: offset, end: clause.end }))).filter(
    looksLikePath,
  );
  if (paths.length === 0) return undefined;
  return verbs.join() === 'commit' ? paths.filter((path) => isHomeOf('secrets', path)) : [];
}

/** "`a`, with its own `b` (generated; do not edit)" and a table's cell "`b` (do not edit)". */
function pathBeforeAside(
  words: readonly Token[],
  { prose, sentence }: Place,
  offset: number,
): string[] | undefined {
  const aside = asidesOf(prose, sentence).find(({ start, end }) => start <= offset && offset < end);
  const lead = aside ? prose.slice({ ...sentence, end: aside.start - 1 }).trimEnd() : '';
  const path = SPAN.test(lead.slice(-1)) ? prose.span(lead.slice(-1)) : undefined;
  if (!aside || !path || !looksLikePath(path) || isExtension(path)) return undefined;
  const isWholeCell = words.length === 0 && aside.start === offset && /— .$/.test(lead);
  const { addition, fileStatus } = prose.lexicon.cues;
  const isRemarkedOn = addition.ends(lead.slice(0, -1)) && fileStatus.starts(prose.slice(aside));
  return isWholeCell || isRemarkedOn ? [path] : undefined;
}

/** "`api.json`: the schema of `.api` files" is about the first name. */
function fileOfEntry(prose: Prose, text: string): string[] {
  const [name = '', ...others] = ENTRY.test(text) ? literalsOf(tokenize(prose, text)) : [];
  return isParticularFile(name) && others.some(looksLikePath) ? [name] : [];
}

/** The path in the heading or the item above, unless another one has come up since. */
function pathsOfTitle({ prose, passage }: Place, offset: number): string[] {
  if (namesPaths(prose, prose.text.slice(0, offset))) return [];
  let current: Passage = passage;
  for (let steps = 0; steps < FARTHEST_TITLE && current.previous; steps++) {
    const { previous } = current;
    const { text } = previous.prose;
    if (previous.role === 'heading' || previous.children.includes(current))
      return text.length > FARTHEST
        ? []
        : onlyPaths(previous.prose, text).filter((path) => !OWN_NAME.test(path));
    if (namesPaths(previous.prose, text.slice(0, FARTHEST))) break;
    current = previous;
  }
  return [];
}

/** In "`a/`: sources; `b/`: output, do not edit", what follows the semicolon has a subject of its own. */
function lastEntry(prose: Prose, range: Range): Range {
  const text = prose.slice(range);
  const at = text.search(/; ?[\ue000-\uf8ff] ?[-—:][^;]*$/);
  return { ...range, start: range.start + at + 1 };
}
