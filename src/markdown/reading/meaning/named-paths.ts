// Which paths a sentence is about.
import { holdsOneKind, isHomeOf } from '../names/homes.ts';
import { isExtension, isLocalFile, isOneFile, looksLikePath } from '../names/paths.ts';
import { WIDE, type Prose } from '../text/prose.ts';
import { withoutAsides } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, hasRole, literalsOf, type Token } from '../words/tokens.ts';

const NAME = String.raw`(?:[\ue000-\uf8ff]|(?<![\w./~$-])[\w./-]+(?:\.[a-z]\w*|/(?![A-Za-z])))`;
const LIST_OF_NAMES = new RegExp(`${NAME}(?:(?:[ ,/、和与と]|and|or){1,8}${NAME})*`, 'g');

interface PathList {
  paths: string[];
  /** The sentence is about something in them. */
  holdsAPart: boolean;
  /** The sentence says that they are made from something else. */
  isDerived: boolean;
}

export function namesPaths(prose: Prose, text: string, isCommitted = false): boolean {
  return listsOfPaths(prose, text, isCommitted).length > 0;
}

export function derivedPaths(prose: Prose, text: string): string[] {
  return listsOfPaths(prose, text, false).flatMap(({ paths, holdsAPart, isDerived }) =>
    isDerived && !holdsAPart ? paths : [],
  );
}

/** Nothing when there is a doubt. `saysFile` is for "this file", which cannot mean something in it. */
export function onlyPaths(prose: Prose, text: string, isCommitted = false, saysFile = false): string[] {
  const derived = derivedPaths(prose, text);
  if (derived.length > 0) return derived;
  const lists = listsOfPaths(prose, text, isCommitted);
  // The secrets in `.env` cannot be committed without it.
  const isWhole = (path: string) => saysFile || (isCommitted && isHomeOf('secrets', path));
  if (lists.some(({ holdsAPart, paths }) => holdsAPart && !paths.every(isWhole))) return [];
  const [first = [], ...later] = lists.map(({ paths }) => paths);
  if (later.length === 0) return first;
  // "`shared/`: generated types (`shared/types.ts`)" means the files that it singles out.
  const singledOut = later.flat();
  return singledOut.every((path) => first.some((parent) => path.startsWith(parent))) ? singledOut : [];
}

/** The paths in "`old.html` is the first draft" and "`plugins/` holds add-ons", where the rest only says what they are. */
export function subjectOf(prose: Prose, text: string, isPlural: boolean): string[] {
  const [list] = text.matchAll(LIST_OF_NAMES);
  if (!list || !opensSentence(prose, text.slice(0, list.index))) return [];
  const paths = literalsOf(tokenize(prose, list[0]));
  const rest = text.slice(list.index + list[0].length).replace(/^ ?(file |directory |folder )?/, '');
  const { identity, containing, plural, fileStatus } = prose.lexicon.cues;
  const describes = identity.starts(rest)
    ? plural.starts(rest) === isPlural
    : containing.starts(rest) && paths.every((path) => path.endsWith('/') && holdsOneKind(path));
  if (!describes || !paths.every(looksLikePath)) return [];
  const main = withoutAsides(rest);
  const tokens = tokenize(prose, main);
  // In "is imported by `b.py`", the second name is no rival.
  const isRival = (token: Token, at: number) =>
    token.type === 'literal' && tokens[at - 1]?.type !== 'condition';
  const namesAnother = tokens.some(isRival) || has(tokens, 'and', 'with') || hasRole(tokens, 'part');
  return namesAnother && !fileStatus.find(main) ? [] : paths;
}

/** Nothing but an article, "the file" or a label stands before the subject. */
function opensSentence(prose: Prose, lead: string): boolean {
  const words = tokenize(prose, lead.replace(/^[^:]{1,40}: /, ''));
  return words.every((token) => has([token], 'filler', 'topic', 'file', 'directory', 'pronoun'));
}

function listsOfPaths(prose: Prose, text: string, isCommitted: boolean): PathList[] {
  const { authority, destination, fileStatus, gloss, source, producer } = prose.lexicon.cues;
  const sourcesEnd = producer.find(text)?.start ?? 0;
  const lists = [...text.matchAll(LIST_OF_NAMES)];
  // After "`a` feeds the generated `b`", "it" may be either.
  const hasSubject = lists[0]?.index === 0;
  return lists.flatMap(({ index, 0: list }) => {
    const [lead, rest] = [
      text.slice(0, index).replace(/\bthe (root )?$/i, ''),
      text.slice(index + list.length),
    ];
    // In "`readme.txt` `Stable tag:`", the second name is something in the first.
    const hasField =
      /^[\ue000-\uf8ff] [\ue000-\uf8ff]$/.test(list) && !looksLikePath(prose.span(list.charAt(2)) ?? '');
    const paths = literalsOf(tokenize(prose, list)).filter(looksLikePath);
    // A `.gitignore` that comes up on the way only says why.
    if (paths.length === 0 || (index > 0 && paths.join() === '.gitignore')) return [];
    // "Use `.env`; never commit it" means that file all the same.
    const isKeptOut = isCommitted && paths.every(isLocalFile);
    const isSource = index < sourcesEnd || source.ends(lead.slice(-20)) || authority.starts(rest.trimStart());
    if (isSource && gloss.starts(rest.replace(/^,? /, '')))
      return { paths, holdsAPart: false, isDerived: true };
    if (isSource && !isKeptOut) return [];
    const [before, after] = [tokenize(prose, lead.slice(-20)), tokenize(prose, rest.slice(0, 6))];
    if (has(before.slice(-1), 'branch')) return [];
    const isKind = (path: string) => isExtension(path) && has(after.slice(0, 1), 'file');
    return {
      paths: paths.map((path) => (isKind(path) ? `*${path}` : path)),
      // "The client at `api.ts`" is that file.
      holdsAPart:
        (!/\bat $/.test(lead) && holdsAPart(paths, before, WIDE.test(rest.slice(0, 2)) ? after : [])) ||
        hasField ||
        endsInPattern(before) ||
        // "Compiled `.js` files" are some of them.
        (paths.some(isKind) && has(before.slice(-1), 'word', 'topic')),
      isDerived:
        opensWithDerivation(prose, rest) ||
        (destination.ends(lead.slice(-30)) && paths.every((path) => isOneFile(path) || holdsOneKind(path))) ||
        (!hasSubject && fileStatus.ends(lead.slice(-20))),
    };
  });
}

/** An aside or a word such as "files" may come first. */
function opensWithDerivation(prose: Prose, text: string): boolean {
  const main = withoutAsides(text);
  const cue = prose.lexicon.cues.derivation.find(main);
  // What "is copied to" another place is the source.
  if (cue && prose.lexicon.cues.destination.all(main).some(({ start }) => start < cue.end)) return false;
  const between = cue && tokenize(prose, main.slice(0, cue.start).replace(/[()]/g, ''));
  return between?.every((token) => has([token], 'file', 'directory', 'filler', 'within')) ?? false;
}

/** "`*.gen.ts` files in" or "`README.md` in" goes on to a directory that holds other files too. */
function endsInPattern(lead: readonly Token[]): boolean {
  const [name, place] = lead.filter(({ type }) => type !== 'file').slice(-2);
  return (
    place?.type === 'within' &&
    name?.type === 'literal' &&
    (name.text.includes('*') || isExtension(name.text) || isOneFile(name.text))
  );
}

/** "The version in `package.json`" and "`package.json` 中的版本" are about less than the file. */
function holdsAPart(paths: readonly string[], before: readonly Token[], after: readonly Token[]): boolean {
  const isInside = has(before.slice(-1), 'within', 'toward') || has(after.slice(0, 1), 'within');
  return isInside && paths.some((path) => /\.\w+$/.test(path) && !/\*|generated/.test(path));
}
