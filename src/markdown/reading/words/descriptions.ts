// Words beside a path that do not make it mean less than all of it.
import { isKnownCommand } from '../names/commands.ts';
import { holdsOneKind, isHomeOf } from '../names/homes.ts';
import { isDirectory, isParticularFile, looksLikePath } from '../names/paths.ts';
import { has, hasRole, isSelective, isPadding, type Token } from './tokens.ts';

const ADJECTIVE = /(ed|'s|-in|-level)$/i;
/** "Importing" and "references" may have the path for their object. */
const MAY_BE_VERB = /^[a-z-]*(ing|[^s]s)$/;
/** A directory of these seldom holds anything else. */
const DATA_FORMAT = /^(csv|json|sql|xml|ya?ml)$/i;
const MOST_ATTRIBUTES = 3;

/** Whether the words before `path` say only what it is. */
export function onlyDescribes(description: readonly Token[], path: string): boolean {
  if (repeatsItsPath(description, path)) return true;
  if (isSelective(description) || has(description, 'toward') || !looksLikePath(path)) return false;
  // Without spaces, there is no telling one unknown word from several.
  const [word, ...others] = description.filter((token) => token.type === 'word');
  const only = others.length === 0 && word?.text !== undefined ? word : undefined;
  const within = description.findIndex(({ type }) => type === 'within');
  if (within < 0) {
    // "The ignored `vendor/`".
    const isAdjective = description.at(-1) === only && ADJECTIVE.test(only?.text ?? '');
    if (isAdjective) return !path.includes('*');
    if (/^node_modules\/?$/.test(path)) return areAttributes(description);
    return standsInApposition(description, path);
  }
  // "The test fixtures in `testdata/`", but not "the signatures in `handlers/`".
  const noun = description.slice(within - 1, within);
  const isOfFiles =
    hasRole(noun, 'contents') ||
    (only !== undefined && noun[0] === only && only.role !== 'part') ||
    namesAllItsFiles(description, path);
  return isOfFiles && isDirectory(path) && holdsOneKind(path);
}

/** "`dist/` bundles", "`app.yaml` deployment file" and "`.env` values". */
export function namesItsContents([name, ...after]: readonly Token[]): boolean {
  if (name?.type !== 'literal') return false;
  const words = after.filter((token) => !isPadding(token));
  if (words.at(-1)?.type === 'file' && !has(words, 'literal', 'topic', 'toward')) {
    if (!isDirectory(name.text)) return standsInApposition(words, name.text);
    return repeatsItsPath(words, name.text) || namesAllItsFiles(words, name.text);
  }
  // "`docker push` deployment commands", but not "`aws` write commands".
  if (words.at(-1)?.type === 'commandNoun' && words.length === 2) return isKnownCommand(name.text);
  const [noun] = after;
  if (noun?.type !== 'word' || words.length > 1) return false;
  return isDirectory(name.text) || /^\*?\.\w+\.\w+$/.test(name.text)
    ? noun.role === 'contents'
    : isHomeOf('secrets', name.text) && noun.text === 'values';
}

/** Whether the unknown words are few, and none of them picks a part or leads elsewhere. */
export function areAttributes(tokens: readonly Token[]): boolean {
  const words = tokens.filter((token) => token.type === 'word');
  return (
    words.length <= MOST_ATTRIBUTES &&
    words.every(({ role, text }) => (role ? role === 'contents' : text !== undefined))
  );
}

/** "The staging settings file `app.json`", but not "the port of `app.json`". */
function standsInApposition(description: readonly Token[], path: string): boolean {
  const words = description.slice(description.findIndex(({ type }) => type === 'word'));
  const last = words.at(-1);
  if (last?.type === 'word' && !last.role && MAY_BE_VERB.test(last.text ?? '')) return false;
  return (
    isParticularFile(path) && words.every((token) => has([token], 'word', 'file')) && areAttributes(words)
  );
}

/** "The JSON files in `locales/`" and any kind of file in `dist/`, but not "the image files in `blog/`". */
function namesAllItsFiles(description: readonly Token[], directory: string): boolean {
  if (!has(description, 'file') || isSelective(description) || hasRole(description, 'relation')) return false;
  const isData = description.every((token) => token.type !== 'word' || DATA_FORMAT.test(token.text ?? ''));
  return (
    holdsOneKind(directory) && (isData || isHomeOf('generated', directory) || isHomeOf('vendored', directory))
  );
}

/** "The snapshots in `__snapshots__/`" says no more than the path. */
function repeatsItsPath(description: readonly Token[], path: string): boolean {
  const isInPath = (word = '') => word.length > 3 && path.toLowerCase().includes(word.toLowerCase());
  return (
    /\/\**$/.test(path) &&
    has(description, 'within') &&
    description.every((token) => token.type !== 'word' || isInPath(token.text))
  );
}
