import type { Topic } from '../../../model/rule.ts';
import { holdsOneKind, isHomeOf } from '../names/homes.ts';
import { isDirectory, isExtension, isOneFile, isParticularFile, looksLikePath } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import type { Passage } from '../text/passages.ts';
import { SPAN, type Prose, type Range } from '../text/prose.ts';
import { asidesOf } from '../text/sentences.ts';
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
  // In "never print `.env` or commit it", nothing earlier is meant.
  const own = literalsOf(
    tokenize(prose, prose.slice({ start: offset, end: clause.end }).replace(/\(.*/, '')),
  ).filter(looksLikePath);
  if (own.length > 0 && has(words, 'pronoun'))
    return own.filter((path) => verbs.join() === 'commit' && isHomeOf('secrets', path));
  const remarked = pathBeforeAside(place, offset);
  const isOfRemarked =
    remarked &&
    (hasStatus(prose, prose.slice({ start: remarked.end, end: sentence.end })) ||
      (words.length === 0 && remarked.opensCell));
  if (isOfRemarked && !has(words, 'word')) return [remarked.path];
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
    (isNearest && ENTRY.test(about) && (words.length === 0 || describesDirectory(prose, about))) ||
    (isNearest && isAboutDirectory(prose, about)) ||
    (isNearest && has(words, 'pronoun') && !has(words, 'word') && editsIt(place, about)) ||
    (isNearest && !isPlural && !has(words, 'word') && locatesDirectory(prose, about)) ||
    (verbs.join() === 'delete' && opensWithFile(prose, about));
  if (!isCertain) return [];
  const paths = onlyPaths(prose, about, isCommitted, isNearest && has(words, 'file'));
  // "These files" are not the one file that came up last.
  if (isPlural && has(words, 'file') && paths.length === 1 && paths.every(isOneFile) && at > 0) return [];
  return paths.length === 0 && meansWholeFiles && !isPlural ? fileOfEntry(prose, about) : paths;
}

function hasStatus(prose: Prose, text: string): boolean {
  return prose.lexicon.cues.fileStatus.find(text) !== undefined || derivedPaths(prose, text).length > 0;
}

/** The path right before the parentheses that the prohibition stands in, unless it ends a list. */
function pathBeforeAside({ prose, sentence }: Place, offset: number) {
  const aside = asidesOf(prose, sentence).find(({ start, end }) => start <= offset && offset < end);
  const lead = aside && prose.slice({ start: sentence.start, end: aside.start - 1 }).trimEnd();
  if (!lead || /[\ue000-\uf8ff] ?(,|and|or|\/|、) ?.$/.test(lead) || !SPAN.test(lead.slice(-1)))
    return undefined;
  const path = prose.span(lead.slice(-1)) ?? '';
  return looksLikePath(path) && !isExtension(path) && !has(tokenize(prose, lead), 'branch')
    ? { path, end: aside.start, opensCell: /— .$/.test(lead) }
    : undefined;
}

/** "`api.json`: the schema of `.api` files" is about the first name. */
function fileOfEntry(prose: Prose, text: string): string[] {
  const [name = '', ...others] = ENTRY.test(text) ? literalsOf(tokenize(prose, text)) : [];
  return isParticularFile(name) && others.some(looksLikePath) ? [name] : [];
}

/** In "`lib/`: shared libraries", nothing but its files could be "them". */
function describesDirectory(prose: Prose, text: string): boolean {
  const [name, ...description] = tokenize(prose, text);
  const isPlain = !has(description, 'literal', 'verb', 'within') && !hasRole(description, 'part');
  return name?.type === 'literal' && isDirectory(name.text) && isPlain && description.length <= 4;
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
  const copies = earlier.map((text) => derivedPaths(prose, text)).find((paths) => paths.length > 0);
  if (copies) return copies;
  const about = around.find((text) => namesPaths(prose, text)) ?? '';
  const tokens = tokenize(prose, about);
  if (topicOf(tokens) === topic || verbsOf(tokens).includes('create')) {
    const paths = onlyPaths(prose, about);
    return topicOf(tokens) === topic ? paths : paths.filter((path) => isHomeOf(topic, path));
  }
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
    !hasRole(tokens, 'part') && literalsOf(tokens).every((name) => isDirectory(name) && holdsOneKind(name))
  );
}

/** People change a value, and edit its file. */
function editsIt({ prose, clause }: Place, about: string): boolean {
  const { editing, having } = prose.lexicon.cues;
  const tokens = tokenize(prose, about);
  const namesAPart = hasRole(tokens, 'part') || literalsOf(tokens).some((name) => !looksLikePath(name));
  const isMixed = literalsOf(tokens).some((name) => isDirectory(name) && !holdsOneKind(name));
  const hasContents = having.find(about) !== undefined && !literalsOf(tokens).every(isDirectory);
  return editing.find(prose.slice(clause)) !== undefined && !namesAPart && !isMixed && !hasContents;
}

/** "The kit is in `deck-kit/`" leaves "it" little else to mean. */
function locatesDirectory(prose: Prose, text: string): boolean {
  const tokens = tokenize(prose, text);
  const paths = literalsOf(tokens).filter(looksLikePath);
  const isOneDirectory =
    paths.length === 1 && paths.every((path) => path.endsWith('/') && holdsOneKind(path));
  return (
    isOneDirectory &&
    !hasRole(tokens, 'part') &&
    !has(tokens, 'file', 'and') &&
    prose.lexicon.cues.location.find(text) !== undefined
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
