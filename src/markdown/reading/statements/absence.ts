// Bans that are worded as an absence: "No `git push --force`".
import { isDrastic, isPackageManager } from '../names/commands.ts';
import { inFull } from '../names/shorthand.ts';
import { tokenize } from '../words/tokenize.ts';
import { literalsOf } from '../words/tokens.ts';
import { bareDirective, DECORATION, type Implied } from './directive.ts';
import { followsLabel, type Place } from './place.ts';

/** "No `git push --force`", but not "No `npm install`, just open the page". */
export function absence(text: string, place: Place): Implied | undefined {
  const { prose, sentence } = place;
  const { absence: cue, alternative, exclusive, imperative } = prose.lexicon.cues;
  if (!cue.starts(text) || followsLabel(place)) return undefined;
  const { body, tier } = bareDirective('never', cue.removeFrom(text), prose.lexicon);
  const names = literalsOf(tokenize(prose, body.replace(/[()]/g, '')));
  const whole = prose.slice(sentence).replace(DECORATION, '');
  const hasAlternative = (alternative.find(whole) ?? exclusive.find(whole)) !== undefined;
  // In the middle of a sentence, "no `npm install`" more often says that there is no need.
  const isFirm =
    text.startsWith('N') ||
    imperative.starts(whole) ||
    names.every((name) => isPackageManager(name) || isDrastic(name));
  if (!isFirm) return undefined;
  const isMisdeed = (name: string) =>
    /^git |^--|^(rm|sudo)\b| --force\b/.test(name) ||
    (hasAlternative && isPackageManager(name.split(' ')[0] ?? ''));
  return names.every((name) => isMisdeed(inFull(name))) || names[0]?.startsWith('git ')
    ? { body, tier }
    : undefined;
}

/** "Small commits, no `--no-verify`". */
export function absenceInList(text: string, { prose }: Place): Implied | undefined {
  const body = text.slice(prose.lexicon.cues.lastAbsence.find(text)?.end ?? text.length).trim();
  const name = prose.span(body) ?? '';
  return isDrastic(name) && /^git |^--no-verify$/.test(name) ? { body, verbs: ['use'] } : undefined;
}

/** "No `__tests__/` directories". Of most other names, this only says that there is none. */
export function absentKind(text: string, place: Place): Implied | undefined {
  const { prose, clause } = place;
  const { absentKind: cue } = prose.lexicon.cues;
  if (!text.startsWith('N') || !cue.starts(text) || followsLabel(place)) return undefined;
  return /\*|^__\w+__\/$/.test(prose.spansIn(clause).join())
    ? { body: cue.removeFrom(text), verbs: ['create'] }
    : undefined;
}
