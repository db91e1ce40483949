// Words beside a path that do not make it mean less than all of it.
import { holdsOneKind, isHomeOf } from '../names/homes.ts';
import { isDirectory, looksLikePath } from '../names/paths.ts';
import { has, hasRole, isPadding, type Token } from './tokens.ts';

/** Any other word before a path may be "besides" or "importing". */
const ADJECTIVE = /(ed|'s|-in|-level)$/i;

/** Whether the words before `path` say only what it is. */
export function onlyDescribes(description: readonly Token[], path: string): boolean {
  if (repeatsItsPath(description, path)) return true;
  if (hasRole(description, 'selective') || has(description, 'toward') || !looksLikePath(path)) return false;
  // Without spaces, there is no telling one unknown word from several.
  const [word, ...others] = description.filter((token) => token.type === 'word');
  const only = others.length === 0 && word?.text !== undefined ? word : undefined;
  const within = description.findIndex(({ type }) => type === 'within');
  // "The ignored `vendor/`".
  if (within < 0)
    return description.at(-1) === only && ADJECTIVE.test(only?.text ?? '') && !path.includes('*');
  // "The test fixtures in `testdata/`", but not "the signatures in `handlers/`".
  const noun = description.slice(within - 1, within);
  const isOfFiles =
    hasRole(noun, 'contents') || (only !== undefined && noun[0] === only && only.role !== 'part');
  return isOfFiles && isDirectory(path) && holdsOneKind(path);
}

/** "`dist/` bundles" and "`.env` values". */
export function namesItsContents([name, noun, ...rest]: readonly Token[]): boolean {
  if (name?.type !== 'literal' || noun?.type !== 'word' || !rest.every(isPadding)) return false;
  return isDirectory(name.text)
    ? noun.role === 'contents'
    : isHomeOf('secrets', name.text) && noun.text === 'values';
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
