import { holdsOneKind, holdsOnly } from '../names/homes.ts';
import { canHoldFiles, couldBePath, isExtension, isLocalFile, looksLikePath } from '../names/paths.ts';
import type { Predicate } from '../words/predicates.ts';
import { has, isPadding, literalsOf, splitAt, topicOf, type Token } from '../words/tokens.ts';
import { restricts, type Meaning } from './meaning.ts';

/** A ban on `mod.rs` is always one on the kind. */
const FILE_PATTERN = /^(\*\*\/)?[\w.-]*\*[\w.-]*\.\w+$|^mod\.rs$/;

/** "Do not add files to `legacy/`" and "never create `*.orig` files" keep new files out and leave the others alone. */
export function newFilesMeaning(
  { objects, except, limited }: Predicate,
  referents: () => string[],
): Meaning | undefined {
  const phrases = withPlaceNamed(objects, referents).map((phrase) =>
    phrase.filter((token) => !isPadding(token)),
  );
  const words = phrases.flat();
  const read = has(words, 'within', 'toward') ? directoryIn : kindIn;
  const paths = phrases.map((phrase) => read(phrase, words));
  if (paths.length === 0 || !paths.every((path) => path !== undefined)) return undefined;
  return restricts(
    { type: 'path', verbs: ['create'], paths: [...new Set(paths)], except: except.filter(couldBePath) },
    !limited,
  );
}

/** "`old/` is retired; do not add files there". */
function withPlaceNamed(objects: Token[][], referents: () => string[]): Token[][] {
  const [noun, place, ...rest] = objects.flat().filter(({ type }) => type !== 'filler');
  if (noun?.type !== 'file' || place?.type !== 'pronoun' || rest.length > 0) return objects;
  return referents()
    .filter(holdsOneKind)
    .map((text) => [noun, { type: 'within' }, { type: 'literal', text }]);
}

/** "Files in `legacy/`" and "migrations in `db/migrations/`", but not "tests in `src/`" or "files in the `docs/` root". */
function directoryIn(phrase: readonly Token[], all: readonly Token[]): string | undefined {
  if (namesItsKind(phrase)) return literalsOf(phrase)[0];
  const name = onlyName(phrase, 'within', 'toward', 'topic');
  const [after] = splitAt(splitAt(phrase, 'literal')[1], 'within');
  if (name === undefined || has(after, 'file') || !has(all, 'file', 'topic')) return undefined;
  const topic = topicOf(all);
  const isPlace = has(phrase, 'directory') ? couldBePath(name) : canHoldFiles(name);
  return isPlace && (!topic || holdsOnly(topic, name)) ? name : undefined;
}

/** "Tests in `tests/misc/`" are all that it would hold. "Tests in `tests/`" may mean its top level. */
function namesItsKind([noun, place, name, ...rest]: readonly Token[]): boolean {
  if (noun?.type !== 'word' || place?.type !== 'within' || name?.type !== 'literal' || rest.length > 0)
    return false;
  return (
    name.text.endsWith('/') &&
    name.text
      .split('/')
      .slice(0, -2)
      .includes(noun.text ?? '')
  );
}

/** "`.js` files", "`*.orig`" and "`__tests__/` directories". */
function kindIn(phrase: readonly Token[], all: readonly Token[]): string | undefined {
  const name = onlyName(phrase);
  if (name === undefined || !looksLikePath(name) || isLocalFile(name)) return undefined;
  if (isExtension(name)) return has(all, 'file') ? `*${name}` : undefined;
  return FILE_PATTERN.test(name) || (has(all, 'directory') && name.endsWith('/')) ? name : undefined;
}

/** The one name of a phrase that is otherwise made of "files", "directory" and `others`. */
function onlyName(phrase: readonly Token[], ...others: Token['type'][]): string | undefined {
  const names = literalsOf(phrase);
  const isPlain = phrase.every((token) => has([token], 'literal', 'file', 'directory', ...others));
  return isPlain && names.length === 1 ? names[0] : undefined;
}
