// What the text before a prohibition adds to a bare "do not commit" or "never run it".
import { couldBeCommand, isProgram, looksLikeCommand } from '../names/commands.ts';
import { isScript } from '../names/paths.ts';
import { nextClause, type Place } from '../statements/place.ts';
import { SPAN, type Prose, type Range } from '../text/prose.ts';
import { splitAtJoiners } from '../words/noun-phrases.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isPadding, literalsOf, verbsOf, type Token } from '../words/tokens.ts';

const LIST_OF_SPANS = /[\ue000-\uf8ff](?:(?:,| and| or|, and|, or| \/) [\ue000-\uf8ff])*/;

/** "Use `rg`, not `find`": beside another command, a name that could also be a function is the program. */
export function amongCommands(predicate: Predicate, { prose, sentence }: Place): Predicate {
  const names = literalsOf(predicate.objects.flat());
  const arePrograms = predicate.verbs.join() === 'use' && names.length > 0 && names.every(isProgram);
  return arePrograms && prose.spansIn(sentence).some(looksLikeCommand)
    ? { ...predicate, verbs: ['run'] }
    : predicate;
}

/** "`make e2e`: slow, do not run" and "… `make e2e`; never run it yourself" take the one command before them. */
export function withCommandBefore(predicate: Predicate, place: Place): Predicate {
  const { prose, clause, sentence, before } = place;
  const words = predicate.objects.flat();
  const lacksObject = words.every(
    (token) => isPadding(token) || has([token], 'pronoun', 'commandNoun', 'purpose'),
  );
  if (predicate.verbs.join() !== 'run' || !lacksObject) return predicate;
  const own = { start: sentence.start, end: clause.start };
  const nearest = [own, ...before.slice(0, 1)].find((range) => prose.spansIn(range).length > 0);
  // After "`make test` runs the tests", "do not run them directly" recommends that command.
  const pointsBack = has(words, 'yourself') || (has(words, 'pronoun') && !has(words, 'byHand'));
  const opensPassage = SPAN.test(prose.text.charAt(0)) && !has(words, 'byHand');
  const range = pointsBack && nearest ? nearest : opensPassage ? { start: 0, end: clause.start } : undefined;
  const commands = range ? onlyCommandsIn(prose, range) : [];
  return {
    ...predicate,
    objects: [...predicate.objects, ...commands.map((text): Token[] => [{ type: 'literal', text }])],
  };
}

/** The one command, or list of them, in `range`, unless the text recommends it. */
function onlyCommandsIn(prose: Prose, range: Range): string[] {
  const text = prose.slice(range);
  const list = LIST_OF_SPANS.exec(text);
  const { use, run } = prose.lexicon.verbs;
  if (!list || use.find(text) || run.starts(text)) return [];
  const end = range.start + list.index + list[0].length;
  const names = prose.spansIn({ start: range.start, end });
  const hasRival = prose
    .spansIn({ start: end, end: range.end })
    .some((other) => looksLikeCommand(other) || isScript(other));
  const isCommand = (name: string) => looksLikeCommand(name) || (name.includes(' ') && couldBeCommand(name));
  return !hasRival && names.every(isCommand) ? names : [];
}

/** "Do not commit: notes, scratch files". After "never push:", a sentence may as well give the reason. */
export function awaitsObjects(place: Place): boolean {
  const { prose, clause } = place;
  if (prose.text.charAt(clause.end) !== ':') return false;
  const next = nextClause(place);
  const items = next ? splitAtJoiners(tokenize(prose, prose.slice(next))) : [];
  const isList = items.length > 1 && items.every((item) => item.length <= 3 && !has(item, 'verb', 'filler'));
  return (!next || isList) && verbsOf(tokenize(prose, prose.slice(clause))).at(-1) === 'commit';
}

/** Whether nothing before the prohibition could be its object. `lead` is the part of its own clause. */
export function standsAlone({ verbs, objects, isWhole }: Predicate, place: Place, lead: string): boolean {
  const { prose, before, sentence, clauses, clause } = place;
  if (has(objects.flat(), 'yourself', 'unbidden')) return true;
  if (isWhole && (verbs.length > 1 || prose.lexicon.cues.ownDeed.find(prose.slice(clause)))) return true;
  if (before.length === 0 && clause === clauses[0] && lead.trim() === '') return true;
  const text = prose.slice({ start: (before.at(-1) ?? sentence).start, end: clause.start }) + lead;
  const earlier = tokenize(prose, text);
  // A label such as "Git operations:".
  if (earlier.length > 0 && earlier.every((token) => has([token], 'filler', 'commandNoun'))) return true;
  const namesAThing = has(
    earlier,
    'literal',
    'file',
    'directory',
    'topic',
    'branch',
    'branchName',
    'pronoun',
  );
  const isAboutHistory = verbs.includes('commit') && verbs.includes('push');
  return isAboutHistory && !namesAThing && prose.lexicon.cues.gitTalk.find(text) !== undefined;
}
