// What the text before a prohibition adds to a bare "do not commit" or "never run it".
import { isProgram, looksLikeCommand } from '../names/commands.ts';
import { isScript } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import { SPAN } from '../text/prose.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isPadding, literalsOf } from '../words/tokens.ts';

/** "Use `rg`, not `find`": beside another command, a name that could also be a function is the program. */
export function amongCommands(predicate: Predicate, { prose, sentence }: Place): Predicate {
  const names = literalsOf(predicate.objects.flat());
  const arePrograms = predicate.verbs.join() === 'use' && names.length > 0 && names.every(isProgram);
  return arePrograms && prose.spansIn(sentence).some(looksLikeCommand)
    ? { ...predicate, verbs: ['run'] }
    : predicate;
}

/** "`make e2e`: slow, do not run" and "… `make e2e`; never run it yourself" take the one command before them. */
export function withCommandBefore(predicate: Predicate, { prose, clause }: Place): Predicate {
  const words = predicate.objects.flat();
  const lacksObject = words.every((token) => isPadding(token) || has([token], 'pronoun', 'commandNoun'));
  // After "`make test` runs the tests", "do not run them directly" recommends that command.
  const pointsBack = has(words, 'yourself') || (SPAN.test(prose.text.charAt(0)) && !has(words, 'byHand'));
  if (predicate.verbs.join() !== 'run' || !lacksObject || !pointsBack) return predicate;
  const [text = '', ...others] = prose.spansIn({ start: 0, end: clause.start });
  const isOnlyOne =
    looksLikeCommand(text) &&
    prose.lexicon.verbs.use.find(prose.text.slice(0, clause.start)) === undefined &&
    !others.some((other) => looksLikeCommand(other) || isScript(other));
  return isOnlyOne
    ? { ...predicate, objects: [...predicate.objects, [{ type: 'literal', text }]] }
    : predicate;
}

/** Whether nothing before the prohibition could be its object. `lead` is the part of its own clause. */
export function standsAlone({ verbs, objects }: Predicate, place: Place, lead: string): boolean {
  const { prose, before, sentence, clauses, clause } = place;
  if (has(objects.flat(), 'yourself', 'unbidden')) return true;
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
