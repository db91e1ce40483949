// What the text before a prohibition adds to a bare "do not commit" or "never push to it".
import { isMainLine } from '../names/branches.ts';
import type { Place } from '../statements/place.ts';
import type { Predicate } from '../words/predicates.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, isName } from '../words/tokens.ts';

/** The branches that open the statement before the prohibition, as in "`main` is protected; …". */
export function branchesBefore({ prose, before, clauses, clause }: Place): string[] {
  const subject = clause === clauses[0] ? before[0] : clauses[0];
  const branches: string[] = [];
  for (const token of subject ? tokenize(prose, prose.slice(subject)) : []) {
    if (isName(token) && isMainLine(token.text)) branches.push(token.text);
    else if (!has([token], 'filler', 'or', 'and')) break;
  }
  return branches;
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
