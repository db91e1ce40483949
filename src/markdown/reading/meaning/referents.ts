import type { Topic } from '../../../model/rule.ts';
import { holdsOneKind, isHomeOf } from '../names/homes.ts';
import { isDirectory } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import type { Passage } from '../text/passages.ts';
import type { Prose, Range } from '../text/prose.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, hasRole, literalsOf, topicOf, verbsOf } from '../words/tokens.ts';
import { derivedPaths, namesPaths, onlyPaths, subjectOf } from './named-paths.ts';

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
export function referentsOf({ verbs, objects }: Predicate, place: Place, offset: number): string[] {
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
  const isCommitted = verbs.includes('commit');
  const at = earlier.findIndex((text) => namesPaths(prose, text, isCommitted));
  const hasStatus = (text: string) =>
    prose.lexicon.cues.fileStatus.find(text) !== undefined || derivedPaths(prose, text).length > 0;
  const meansWholeFiles =
    has(words, 'file', 'directory', 'byHand') ||
    [reason, ...earlier.slice(0, at < 0 ? 3 : at + 1)].some(hasStatus);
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
    (verbs.join() === 'delete' && opensWithFile(prose, about));
  return isCertain ? onlyPaths(prose, about, isCommitted, isNearest && has(words, 'file')) : [];
}

/** "Use `.env` for secrets" and "migrations are set up in `db.ts`" name no file that is off limits. */
function pathsOfTopic(
  topic: Topic,
  { prose, after }: Place,
  earlier: readonly string[],
  reason: string,
): string[] {
  const around = [...earlier.slice(0, 2), ...after.slice(0, 1).map((range) => prose.slice(range))];
  const derived = topic === 'generated' ? derivedPaths(prose, reason) : [];
  if (derived.length > 0) return derived;
  // Their directory is known by its name, so it may stand farther off.
  if (topic === 'migrations')
    return (
      [...around, ...earlier].map((text) => migrationFiles(prose, text)).find((paths) => paths.length > 0) ??
      []
    );
  if (topic !== 'generated') return [];
  const about = around.find((text) => namesPaths(prose, text)) ?? '';
  const tokens = tokenize(prose, about);
  if (topicOf(tokens) === topic) return onlyPaths(prose, about);
  // "They live in `gen/`".
  const goesOn = !earlier.includes(about) && tokens[0]?.type === 'pronoun';
  return goesOn ? onlyPaths(prose, about).filter((path) => isHomeOf(topic, path)) : [];
}

/** Their directory, also from a pattern such as `db/migrations/NNN_*.sql`. */
function migrationFiles(prose: Prose, text: string): string[] {
  const names = literalsOf(tokenize(prose, text)).filter((name) => isHomeOf('migrations', name));
  const patterns = names.flatMap(
    (name) => /^(.*migrations?\/)[^/]*(?:[*{<]|NNN|XXX|YYYY)[^/]*\.\w+$/i.exec(name)?.[1] ?? [],
  );
  if (patterns.length > 0) return patterns;
  return onlyPaths(prose, text).filter((path) => isHomeOf('migrations', path) && isDirectory(path));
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

/** "`legacy/` holds the old app" and "the files in `legacy/` are still used" offer nothing else for "it" or "them". */
function isAboutDirectory(prose: Prose, text: string): boolean {
  if (!prose.lexicon.cues.introduction.starts(text)) return false;
  const tokens = tokenize(prose, text);
  return (
    !hasRole(tokens, 'part') && literalsOf(tokens).every((name) => name.endsWith('/') && holdsOneKind(name))
  );
}

/** "The `.nvmrc` file pins Node" is about the file. */
function opensWithFile(prose: Prose, text: string): boolean {
  const [name, noun] = tokenize(prose, text).filter(({ type }) => type !== 'filler');
  return name?.type === 'literal' && (noun?.type === 'file' || noun?.type === 'directory');
}

/** In "`a/`: sources; `b/`: output, do not edit", what follows the semicolon has a subject of its own. */
function lastEntry(prose: Prose, range: Range): Range {
  const text = prose.slice(range);
  const at = text.search(/; ?[\ue000-\uf8ff] ?[-—:][^;]*$/);
  return { ...range, start: range.start + at + 1 };
}
