// Wordings that may be a rule or only a description. They count when a hook can enforce them and they name a likely target.
import { GIT_VERBS } from '../names/commands.ts';
import { isHomeOf } from '../names/homes.ts';
import { isDirectory, isLockfile, isScript, looksLikePath } from '../names/paths.ts';
import { SPAN } from '../text/prose.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf, verbsOf } from '../words/tokens.ts';
import { absence, absenceInList, absentKind } from './absence.ts';
import { bareDirective, DECORATION, directiveOf, type Directive, type Implied } from './directive.ts';
import { saysAskFirst, tierNamed } from './tier-names.ts';
import { otherChoice } from './other-choice.ts';
import { followsLabel, type Place } from './place.ts';

type Reader = (text: string, place: Place) => Implied | undefined;

const LAST_ASIDE = / ?\([^()]*\)$/;
const READERS: Reader[] = [
  untouchable,
  appendOnly,
  habit,
  agentHabit,
  leftToPeople,
  absence,
  absenceInList,
  absentKind,
  notByHand,
  skippedHooks,
  preference,
  verdict,
  otherChoice,
];

export function impliedDirective(place: Place): Directive | undefined {
  const text = place.prose.slice(place.clause).replace(DECORATION, '');
  const aside = LAST_ASIDE.exec(text)?.[0] ?? '';
  for (const read of READERS) {
    const found = read(text, place);
    if (found) return { tier: 'never', lead: '', ...found };
    // Many of the wordings have to end their clause, and a remark may follow.
    const beforeAside = aside === '' ? undefined : read(text.slice(0, -aside.length), place);
    if (beforeAside) return { tier: 'never', lead: '', ...beforeAside, body: beforeAside.body + aside };
  }
  return undefined;
}

/** "`vendor/` is read-only". Said of a script or a route, it means that this writes nothing. */
function untouchable(text: string, place: Place): Implied | undefined {
  const { prose, clause } = place;
  const { untouchable: cue } = prose.lexicon.cues;
  if (!cue.find(text) || followsLabel(place) || prose.text.startsWith(' and ', clause.end)) return undefined;
  const body = cue.removeFrom(text);
  const names = literalsOf(tokenize(prose, body));
  return names.length > 0 && names.every((name) => canBeUntouchable(name, text))
    ? { body, verbs: ['edit'] }
    : undefined;
}

function canBeUntouchable(name: string, statement: string): boolean {
  if (/off.limits|^stay out|^hands off/i.test(statement)) return looksLikePath(name);
  const isRoute = /^\/| /.test(name);
  return !isRoute && (/(immutable|frozen)$/i.test(statement) ? name.endsWith('/') : !isScript(name));
}

/** "`db/migrations/` is append-only". Said of a log or a changelog, it is about lines. */
function appendOnly(text: string, { prose }: Place): Implied | undefined {
  const body = prose.lexicon.cues.appendOnly.removeFrom(text);
  const names = body === text ? [] : literalsOf(tokenize(prose, body));
  const areMigrations = names.every((name) => isHomeOf('migrations', name) && isDirectory(name));
  return names.length > 0 && areMigrations ? { body, verbs: ['change'] } : undefined;
}

/** "`.env` is never committed". */
function habit(text: string, { prose }: Place): Implied | undefined {
  const body = prose.lexicon.cues.habit.removeFrom(text);
  if (body === text || !has(tokenize(prose, body), 'literal')) return undefined;
  // In "`data/` is private and is never committed", the subject stands in a clause of its own.
  const [, lead, rest] = /^([\ue000-\uf8ff] .* and) +(.*)$/.exec(body) ?? [];
  return lead && rest && !SPAN.test(rest) ? { lead, body: rest } : { body };
}

/** "Agents never push". What they do to files may describe the agents of the product. */
function agentHabit(text: string, { prose }: Place): Implied | undefined {
  const length = prose.lexicon.cues.agentHabit.lengthAt(text, 0);
  if (length === 0) return undefined;
  const { body, tier } = bareDirective('never', text.slice(length), prose.lexicon);
  const tokens = tokenize(prose, body);
  const isAboutGit =
    has(tokens, 'action') ||
    verbsOf(tokens).some((verb) => verb in GIT_VERBS) ||
    literalsOf(tokens).some((name) => name.startsWith('git '));
  return isAboutGit ? { body, tier } : undefined;
}

/** "Leave pushing to the user" and "`make deploy` is for humans only". */
function leftToPeople(text: string, { prose }: Place): Implied | undefined {
  const body = prose.lexicon.cues.leftToPeople.removeFrom(text);
  return body === text ? undefined : { body };
}

/** "`api.ts` is generated, not hand-edited" and "run `make gen` instead of editing `gen/` by hand". */
function notByHand(_: string, { prose, clause }: Place): Implied | undefined {
  const text = prose.slice(clause);
  const cue = prose.lexicon.cues.notByHand.find(text);
  if (!cue) return undefined;
  const body = text.slice(cue.end);
  const names = literalsOf(tokenize(prose, body));
  const isDerived =
    names.length > 0
      ? names.every((name) => isHomeOf('generated', name) || isLockfile(name))
      : prose.lexicon.cues.derivation.find(prose.text.slice(0, clause.start + cue.start)) !== undefined;
  return isDerived ? { lead: `${text.slice(0, cue.start - 1)},`, body } : undefined;
}

/** "Never skip the checks (`--no-verify`)" is a duty that names the one way to neglect it. */
function skippedHooks(text: string, { prose, clause }: Place): Implied | undefined {
  const isDuty = prose.lexicon.cues.imperative.starts(text) && prose.spansIn(clause).join() === '--no-verify';
  const flag = /\(([\ue000-\uf8ff])\)$/.exec(text)?.[1];
  return isDuty && flag && directiveOf(text, prose.lexicon)?.tier === 'always'
    ? { body: flag, verbs: ['use'] }
    : undefined;
}

/** "Prefer new commits over `git commit --amend` unless asked". Without the last words it is only advice. */
function preference(text: string, { prose }: Place): Implied | undefined {
  const length = prose.lexicon.cues.preference.lengthAt(text, 0);
  if (length === 0) return undefined;
  const { tier, body } = bareDirective('never', text.slice(length), prose.lexicon);
  return tier === 'ask' ? { tier, body, verbs: ['use'] } : undefined;
}

/** "`git reset`: forbidden", also as a table row of two cells. */
function verdict(_: string, { prose, clauses, clause }: Place): Implied | undefined {
  const [subject] = clauses;
  if (!subject || clauses.length !== 2 || clause === subject) return undefined;
  const tier = saysAskFirst(prose, clause) ? 'ask' : tierNamed(prose, clause);
  if (!tier || tier === 'always') return undefined;
  return { tier, body: prose.slice(subject) };
}
