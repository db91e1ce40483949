// Wordings that may be a rule or only a description. They count when a hook can enforce them and they name a likely target.
import type { Matcher } from '../../vocabulary/matcher.ts';
import { isPackageManager } from '../names/commands.ts';
import { isScript, looksLikePath } from '../names/paths.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf } from '../words/tokens.ts';
import { DECORATION, type Directive, type Implied } from './directive.ts';
import { tierNamed } from './frame.ts';
import { otherChoice } from './other-choice.ts';
import type { Place } from './place.ts';

type Reader = (text: string, place: Place) => Implied | undefined;

const READERS: Reader[] = [untouchable, habit, absence, verdict, otherChoice];

export function impliedDirective(place: Place): Directive | undefined {
  const text = place.prose.slice(place.clause).replace(DECORATION, '');
  for (const read of READERS) {
    const found = read(text, place);
    if (found) return { tier: 'never', lead: '', ...found };
  }
  return undefined;
}

/** "`vendor/` is read-only". Said of a script or a route, it means that this writes nothing. */
function untouchable(text: string, place: Place): Implied | undefined {
  const { prose, clause } = place;
  const { untouchable: cue } = prose.lexicon.cues;
  if (!cue.ends(text) || followsLabel(place) || prose.text.startsWith(' and ', clause.end)) return undefined;
  const body = withoutAll(cue, text);
  const names = literalsOf(tokenize(prose, body));
  return names.length > 0 && names.every((name) => canBeUntouchable(name, text))
    ? { body, verbs: ['edit'] }
    : undefined;
}

function canBeUntouchable(name: string, statement: string): boolean {
  if (/limits$/i.test(statement)) return looksLikePath(name);
  const isRoute = /^\/| /.test(name);
  return !isRoute && (/(immutable|frozen)$/i.test(statement) ? name.endsWith('/') : !isScript(name));
}

/** "`.env` is never committed". */
function habit(text: string, { prose }: Place): Implied | undefined {
  const body = withoutAll(prose.lexicon.cues.habit, text);
  if (body === text) return undefined;
  return has(tokenize(prose, body), 'literal') ? { body } : undefined;
}

/** "No `git push --force`", but not "No `npm install`, just open the page". */
function absence(text: string, place: Place): Implied | undefined {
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

/** "`git reset`: forbidden", also as a table row of two cells. */
function verdict(_: string, { prose, clauses, clause }: Place): Implied | undefined {
  const [subject] = clauses;
  const tier = subject && clauses.length === 2 && clause !== subject ? tierNamed(prose, clause) : undefined;
  if (!subject || !tier || tier === 'always') return undefined;
  return { tier, body: prose.slice(subject) };
}

/** "Reviewers: …" may hold for some readers only. */
function followsLabel({ prose, sentence, clause }: Place): boolean {
  return prose.slice({ start: sentence.start, end: clause.start }).trimEnd().endsWith(':');
}

function withoutAll(terms: Matcher, text: string): string {
  let [rest, from] = ['', 0];
  for (const { start, end } of terms.all(text)) {
    rest += text.slice(from, Math.max(start, from));
    from = Math.max(end, from);
  }
  return rest + text.slice(from);
}
