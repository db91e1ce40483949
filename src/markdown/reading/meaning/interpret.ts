import { GIT_VERBS, isKnownCommand } from '../names/commands.ts';
import type { Statement } from '../statements/statement.ts';
import { SPAN } from '../text/prose.ts';
import { predicatesOf, type Predicate } from '../words/predicates.ts';
import { has, literalsOf, OBJECTS, verbsOf, type Token } from '../words/tokens.ts';
import { namesAnotherWay } from './advice.ts';
import { allowing } from './allowances.ts';
import { amongCommands, awaitsObjects, standsAlone, withCommandBefore } from './antecedents.ts';
import { branchesInLabel, withBranches } from './branches.ts';
import { commandMeaning } from './command-meaning.ts';
import { withFlagOwner } from './flag-owners.ts';
import { forbiddenWords } from './forbidden-words.ts';
import { asCommand, withGitVerbs } from './git-idioms.ts';
import { otherLocalesMeaning } from './locales.ts';
import { restricts, type Meaning } from './meaning.ts';
import { pathMeaning } from './path-meaning.ts';
import { referentsOf } from './referents.ts';
import { holdsAlways } from './timeless.ts';
import { surroundingsOf } from './surroundings.ts';

export interface Interpretation {
  meanings: Meaning[];
  byHand: boolean;
  /** It forbids only acting unasked. */
  unbidden: boolean;
  /** It took its objects from the list below it. */
  usesList: boolean;
  instead: string | undefined;
}

/** "`--no-commit`: do not commit" describes an option. */
const OPTION = /^(--?[a-z]|[A-Z][A-Z0-9]*_[A-Z0-9_]+)/;

/** What a Never or Ask first statement restricts. Nothing for most, which name neither a target nor an act that a hook sees. */
export function interpret(statement: Statement, asks: boolean): Interpretation | undefined {
  const { place, framed } = statement;
  const { prose, frame } = place;
  const own = forbiddenWords(statement);
  const { tokens } = own;
  const mayMeanCommand = verbsOf(tokens).includes('run') && SPAN.test(prose.text);
  if (!mayMeanCommand && !tokens.some(mayRestrict)) return undefined;
  const byHand = has(tokens, 'byHand');
  const around = surroundingsOf(place, { byHand, asks });
  const describesOption =
    !framed &&
    place.clause.start > 0 &&
    place.before.length === 0 &&
    OPTION.test(prose.span(prose.text.charAt(0)) ?? '');
  const isOnBranch =
    verbsOf(tokens).every((verb) => verb in GIT_VERBS) &&
    !has(tokens, ...OBJECTS) &&
    branchesInLabel(place).length > 0;
  const hasPremise = own.hasPremise || (around.hasPremise && !isOnBranch) || frame.conditional === true;
  const isLimited =
    own.limited ||
    around.hasProviso ||
    (asks && prose.lexicon.cues.otherOccasion.find(prose.slice(place.clause)) !== undefined) ||
    (has(tokens, 'bare') &&
      !verbsOf(tokens).includes('commit') &&
      around.recommended.length === 0 &&
      !namesAnotherWay(place));
  const meanings = predicatesOf(tokens, framed).flatMap((predicate) => {
    const qualified = { ...predicate, limited: predicate.limited || isLimited };
    const meaning = meaningOf(withGitVerbs(qualified, asks), statement, asks);
    if (!meaning) return [];
    const isBound =
      meaning.kind === 'enforceable' && hasPremise && !holdsAlways(meaning.restriction, place, byHand);
    return allowing(isBound ? restricts(meaning.restriction, false) : meaning, around);
  });
  const usesList = own.fromList && meanings.some(({ kind }) => kind !== 'vague');
  return {
    meanings: describesOption ? [] : meanings,
    byHand,
    unbidden: has(tokens, 'unbidden'),
    usesList,
    instead: around.instead,
  };
}

function mayRestrict(token: Token): boolean {
  if (token.type === 'aside') return token.tokens.some(mayRestrict);
  if (token.type === 'verb')
    return token.command !== undefined || !['other', 'move', 'use', 'run'].includes(token.verb);
  return has([token], 'literal', 'action', 'addDependency', 'branchName', 'errand');
}

function meaningOf(
  predicate: Predicate,
  { directive, place, framed }: Statement,
  asks: boolean,
): Meaning | undefined {
  if (predicate.addsDependency) {
    // "Adding dependencies (`pnpm add`)" says how.
    const names = literalsOf(predicate.objects.flat());
    if (names.length > 0 && names.every(isKnownCommand) && has(predicate.objects.flat(), 'example'))
      return commandMeaning({ ...predicate, verbs: ['run'] }, false);
    return restricts(
      { type: 'dependency' },
      !predicate.limited && !has(predicate.objects.flat(), 'word', 'literal'),
    );
  }
  const isGit = predicate.verbs.some((verb) => verb in GIT_VERBS);
  const isPassive = isGit && !asks && place.prose.lexicon.cues.participle.starts(directive.body.trim());
  const meanings = [
    otherLocalesMeaning(predicate, place),
    pathMeaning(predicate, () => referentsOf(predicate, place, place.clause.start + directive.lead.length)),
    commandMeaning(
      withBranches(
        asCommand(amongCommands(withCommandBefore(withFlagOwner(predicate, place), place), place)),
        place,
      ),
      !isPassive &&
        !awaitsObjects(place) &&
        (framed || asks || (isGit && standsAlone(predicate, place, directive.lead))),
    ),
  ];
  return meanings.find((meaning) => meaning?.kind === 'enforceable') ?? meanings.find((meaning) => meaning);
}
