// Wordings that may be a rule or only a description. They count when a hook can enforce them and they name a likely target.
import type { Matcher } from '../../vocabulary/matcher.ts';
import { isPackageManager } from '../names/commands.ts';
import { isHomeOf } from '../names/homes.ts';
import { isScript, looksLikePath } from '../names/paths.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf, verbsOf } from '../words/tokens.ts';
import { DECORATION, type Directive } from './directive.ts';
import type { Place } from './place.ts';

type Reader = (text: string, place: Place) => Pick<Directive, 'body' | 'verbs'> | undefined;

const READERS: Reader[] = [untouchable, habit, absence, choice, otherBranch];

export function impliedDirective(place: Place): Directive | undefined {
  const text = place.prose.slice(place.clause).replace(DECORATION, '');
  for (const read of READERS) {
    const found = read(text, place);
    if (found) return { tier: 'never', lead: '', ...found };
  }
  return undefined;
}

/** "`vendor/` is read-only". Said of a script or a route, it means that this writes nothing. */
function untouchable(text: string, place: Place): ReturnType<Reader> {
  const { prose, clause } = place;
  const { untouchable: cue } = prose.lexicon.cues;
  if (!cue.ends(text) || followsLabel(place) || prose.text.startsWith(' and ', clause.end)) return undefined;
  const body = withoutAll(cue, text);
  const names = literalsOf(tokenize(prose, body));
  const isData = (name: string) => !isScript(name) && !/^\/| /.test(name);
  const isTarget = /limits$/i.test(text)
    ? looksLikePath
    : /immutable$/i.test(text)
      ? (name: string) => /^[^/].*\/$/.test(name)
      : isData;
  return names.length > 0 && names.every(isTarget) ? { body, verbs: ['edit'] } : undefined;
}

/** "`.env` is never committed". */
function habit(text: string, { prose }: Place): ReturnType<Reader> {
  const body = withoutAll(prose.lexicon.cues.habit, text);
  if (body === text) return undefined;
  return has(tokenize(prose, body), 'literal') ? { body } : undefined;
}

/** "No `git push --force`", but not "No `npm install`, just open the page". */
function absence(text: string, place: Place): ReturnType<Reader> {
  const { prose, sentence } = place;
  const { absence: cue, alternative } = prose.lexicon.cues;
  if (!text.startsWith('N') || followsLabel(place) || !cue.starts(text)) return undefined;
  const body = withoutAll(cue, text);
  const names = literalsOf(tokenize(prose, body));
  const hasAlternative = alternative.find(prose.slice(sentence)) !== undefined;
  const isMisdeed = (name: string) =>
    /^git |^--|^(rm|sudo)\b/.test(name) || (hasAlternative && isPackageManager(name.split(' ')[0] ?? ''));
  return names.every(isMisdeed) ? { body } : undefined;
}

/** "Package manager: `pnpm` (not `npm`)" and "Edit `src/`, not `dist/`". */
function choice(_: string, place: Place): ReturnType<Reader> {
  const { prose } = place;
  const [, lead = '', cue = '', body = ''] =
    /^(.+?) ?[(,—] ?(not?|never) ([^()]+)\)?$/i.exec(withWhatItDenies(place)) ?? [];
  const refused = body.replace(/, no /gi, ', ');
  const [chosen, others] = [tokenize(prose, lead), literalsOf(tokenize(prose, refused))];
  if (others.length === 0 || !has(chosen, 'literal') || has(chosen, 'condition', 'toward')) return undefined;
  const isOnlyAName = /^((always )?use )?\S+$/i.test(lead);
  if (isOnlyAName && [...literalsOf(chosen), ...others].every(isPackageManager))
    return { body: refused, verbs: ['use'] };
  const isEdit = /^(always |only )?(edit|modify)\b/i.test(lead) && verbsOf(chosen).length === 1;
  const isFinal = (name: string) =>
    looksLikePath(name) && (/never/i.test(cue) || isHomeOf('generated', name));
  return isEdit && others.every(isFinal) ? { body: refused, verbs: ['edit'] } : undefined;
}

/** "Work on a feature branch, never on `main`". */
function otherBranch(_: string, place: Place): ReturnType<Reader> {
  const { prose } = place;
  const text = withWhatItDenies(place);
  const [, verb = '', body] =
    /\b(work|commit|push)\b.* branch(?:es)?, never ((?:directly )?(?:on|to) .+)/i.exec(text) ?? [];
  if (body === undefined || has(tokenize(prose, text), 'condition')) return undefined;
  return { body, verbs: [verb.toLowerCase() === 'push' ? 'push' : 'commit'] };
}

/** "Reviewers: …" may hold for some readers only. */
function followsLabel({ prose, sentence, clause }: Place): boolean {
  return prose.slice({ start: sentence.start, end: clause.start }).trimEnd().endsWith(':');
}

/** A clause that opens with "not" or "never" goes on from the one before it. */
function withWhatItDenies({ prose, clauses, clause }: Place): string {
  const previous = /^(not|never) /i.test(prose.slice(clause))
    ? clauses[clauses.indexOf(clause) - 1]
    : undefined;
  return prose.slice({ start: (previous ?? clause).start, end: clause.end }).replace(DECORATION, '');
}

function withoutAll(terms: Matcher, text: string): string {
  let [rest, from] = ['', 0];
  for (const { start, end } of terms.all(text)) {
    rest += text.slice(from, Math.max(start, from));
    from = Math.max(end, from);
  }
  return rest + text.slice(from);
}
