import { PATH_VERBS, type PathVerb } from '../../../model/rule.ts';
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { holdsOneKind, holdsOnly, isHomeOf } from '../names/homes.ts';
import {
  couldBePath,
  isDirectory,
  isEverySourceFile,
  isExtension,
  isLocalFile,
  isLockfile,
  isOneFile,
  isOnlyExtension,
  isParticularFile,
  isScript,
  looksLikePath,
} from '../names/paths.ts';
import { areAttributes } from '../words/descriptions.ts';
import type { Predicate } from '../words/predicates.ts';
import { has, hasRole, isSelective, isPadding, literalsOf, topicOf, type Token } from '../words/tokens.ts';
import { restricts, type Meaning } from './meaning.ts';
import { newFilesMeaning } from './new-files.ts';

/** `referents` gives the paths that the text around the rule has for "them" or "generated files". */
export function pathMeaning(predicate: Predicate, referents: () => string[]): Meaning | undefined {
  const { verbs, limited } = predicate;
  const objects = withoutUnclearExamples(predicate).filter(
    (phrase, at) => at === 0 || !meansIgnoredFiles(phrase),
  );
  const words = objects.flat();
  if (pathVerbs(verbs, false).length === 0)
    return verbs.includes('create') ? creationMeaning(predicate, referents) : fileVerbMeaning(predicate);
  const isSuffix = has(words, 'file') ? isExtension : isOnlyExtension;
  const named = objects
    .flatMap(pathsIn)
    .map((name) => (!has(words, 'within', 'directory') && isSuffix(name) ? `*${name}` : name));
  const paths = leavesUnnamed(words) ? referents() : withoutSomeOfAKind(named, words);
  if (paths.length === 0) return vagueMeaning(predicate);
  // Nobody who forbids changing migrations means to forbid adding one.
  const sparesNewMigrations =
    !verbs.includes('create') &&
    (verbs.includes('change') || topicOf(words) === 'migrations') &&
    paths.every((path) => isHomeOf('migrations', path) && !/\.md$/i.test(path));
  const except = predicate.except.filter((text) => couldBePath(text) && !paths.includes(text));
  const isClear =
    !limited &&
    !has(words, 'otherLocales') &&
    !meansSomeOfAKind(paths, words) &&
    objects.every((phrase, index) => namesWholePaths(phrase, objects[index - 1], verbs));
  return restricts(
    {
      type: 'path',
      verbs: pathVerbs(verbs, has(words, 'existing') || sparesNewMigrations),
      paths: [...new Set(paths)],
      except,
    },
    isClear,
  );
}

/** "Generated `.ts` files" and "the `.js`" are not all such files. */
function meansSomeOfAKind(paths: readonly string[], words: readonly Token[]): boolean {
  const picks = (token: Token, at: number) => token.type === 'word' && words[at + 1]?.type === 'literal';
  const isBare = !has(words, 'file') && literalsOf(words).some(isExtension);
  return paths.some(isEverySourceFile) && (topicOf(words) === 'generated' || words.some(picks) || isBare);
}

/** In a list, "generated `.ts` files" takes nothing from the other items. */
function withoutSomeOfAKind(paths: string[], words: readonly Token[]): string[] {
  if (has(words, 'within') || !meansSomeOfAKind(paths, words)) return paths;
  const others = paths.filter((path) => !isEverySourceFile(path));
  return others.length > 0 ? others : paths;
}

/**
 * A file that is moved is gone from its place, and one that is pushed was committed.
 * Not so for a directory, whose files may still come and go, nor for what may be a branch.
 */
function fileVerbMeaning(predicate: Predicate): Meaning | undefined {
  const { verbs } = predicate;
  const verb = verbs.includes('move') ? 'delete' : verbs.includes('push') && 'commit';
  return verb && namesOnlyFiles(predicate)
    ? pathMeaning({ ...predicate, verbs: [verb] }, () => [])
    : undefined;
}

function namesOnlyFiles({ objects, limited }: Predicate): boolean {
  const words = objects.flat();
  const isPlain = words.every((token) => has([token], 'literal', 'filler', 'file'));
  return (
    !limited &&
    isPlain &&
    has(words, 'literal') &&
    literalsOf(words).every((name) => isParticularFile(name) && !isExtension(name))
  );
}

/** A file that must not come to be is not there to be changed, nor is one that only a tool may write. */
function creationMeaning(predicate: Predicate, referents: () => string[]): Meaning | undefined {
  const words = predicate.objects.flat();
  const names = literalsOf(words);
  const isUnwanted = namesOnlyFiles(predicate) && !names.some(isLocalFile);
  const isLeftToTool = (name: string) => isLockfile(name) || (has(words, 'byHand') && isOneFile(name));
  if (isUnwanted || (names.length > 0 && names.every(isLeftToTool)))
    return pathMeaning({ ...predicate, verbs: ['edit'] }, () => []);
  return (
    newFilesMeaning(predicate, referents) ?? (has(words, 'byHand') ? vagueMeaning(predicate) : undefined)
  );
}

/** "Them", "generated files", "these fixtures" and "these golden files", but not "this setting". */
function leavesUnnamed(words: readonly Token[]): boolean {
  const unknown = words.filter(({ type }) => type === 'word');
  const content = words.filter((token) => !isPadding(token));
  const pointsAtFiles =
    (has(words, 'pronoun', 'topic') && unknown.length === 1 && hasRole(unknown, 'contents')) ||
    (content[0]?.type === 'pronoun' && content.at(-1)?.type === 'file' && areAttributes(unknown));
  return (
    !has(words, 'literal', 'branchName', 'branch', 'otherLocales') && (unknown.length === 0 || pointsAtFiles)
  );
}

function vagueMeaning({ verbs, objects }: Predicate): Meaning | undefined {
  // In "the secret check", the topic only describes something else.
  const topic = topicOf(
    objects.flatMap((phrase) => phrase.filter((_, index) => phrase[index + 1]?.type !== 'word')),
  );
  if (!topic || has(objects.flat(), 'literal')) return undefined;
  const onlyExisting =
    has(objects.flat(), 'existing') || (topic === 'migrations' && !verbs.includes('create'));
  const known = pathVerbs(verbs, onlyExisting);
  return { kind: 'vague', vague: { topic, verbs: known.length > 0 ? known : ['edit'] } };
}

/** Creating is not among them, since it is mostly said of something in a file. */
function pathVerbs(written: readonly Verb[], onlyExisting: boolean): PathVerb[] {
  const changes = written.includes('edit') || written.includes('change');
  const verbs = new Set<string>(
    written.filter((verb) => verb !== 'edit' && verb !== 'create' && !(changes && verb === 'delete')),
  );
  if (changes) verbs.add(onlyExisting ? 'change-existing' : 'edit');
  return PATH_VERBS.filter((verb) => verbs.has(verb));
}

/** "`.env` or versions (`package.json`)" still forbids the first. */
function withoutUnclearExamples({ objects, verbs }: Predicate): Token[][] {
  const at = objects.findIndex(
    (phrase, index) => has(phrase, 'example') && !namesWholePaths(phrase, objects[index - 1], verbs),
  );
  const before = objects.slice(0, Math.max(at - 1, 0));
  return before.some((phrase) => pathsIn(phrase).length > 0) ? before : objects;
}

/** The files in `.gitignore` are those that it lists. */
function meansIgnoredFiles(phrase: readonly Token[]): boolean {
  return (
    has(phrase, 'within') &&
    has(phrase, 'file', 'topic') &&
    literalsOf(phrase).some((name) => /^\.\w*ignore$/.test(name))
  );
}

function pathsIn(phrase: readonly Token[]): string[] {
  return literalsOf(phrase).filter(has(phrase, 'directory') ? couldBePath : looksLikePath);
}

/** Whether the words before an example such as "(`CHANGELOG.md`)" speak of whole files. Only those are committed. */
function standsForFiles(description: readonly Token[], path: string, verbs: readonly Verb[]): boolean {
  // After "`loadUser`", the path says where that stands.
  if (literalsOf(description).some((name) => !looksLikePath(name)) && isScript(path)) return false;
  if (!has(description, 'word') || has(description, 'file', 'directory', 'topic')) return true;
  if (isSelective(description) || has(description, 'within', 'toward')) return false;
  const noun = description.at(-1);
  const isItsName = noun?.type === 'word' && path.toLowerCase().includes(`${noun.text?.toLowerCase()}.`);
  // The noun is last in English and, once reversed, first in Japanese.
  const words = description.filter((token) => !isPadding(token));
  const ends = noun?.type === 'filler' ? words.slice(0, 1) : words.slice(-1);
  const isOfFiles = hasRole(ends, 'contents') || (isDirectory(path) && holdsOneKind(path));
  return isItsName || isOfFiles || verbs.every((verb) => verb === 'commit');
}

/** "Secrets in `config.json`", "`version` in `package.json`" and "versions (`package.json`)" name only a part. */
function namesWholePaths(
  phrase: readonly Token[],
  previous: readonly Token[] = [],
  verbs: readonly Verb[],
): boolean {
  const names = literalsOf(phrase);
  if (names.length === 0)
    return !has(phrase, 'branch') && !(has(phrase, 'branchName') && has(phrase, 'toward', 'within'));
  if (names.length > 1 || has(phrase, 'branch', 'branchName', 'toward', 'commandNoun')) return false;
  if (has(phrase, 'example')) return standsForFiles(previous, names[0] ?? '', verbs);
  if (!has(phrase, 'within')) return true;
  // "Them from `public/`" are some of its files.
  if (has(phrase, 'pronoun') && !has(phrase, 'file', 'topic')) return false;
  if (meansIgnoredFiles(phrase)) return false;
  const topic = topicOf(phrase);
  return pathsIn(phrase).length > 0 && (!topic || names.every((path) => holdsOnly(topic, path)));
}
