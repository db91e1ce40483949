// What around a prohibition turns it into Ask first.
import { DECORATION, directiveOf } from '../statements/directive.ts';
import type { Place } from '../statements/place.ts';
import { hasApprovalAside, saysAskFirst } from '../statements/tier-names.ts';
import type { Range } from '../text/prose.ts';
import { asidesOf } from '../text/sentences.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf, verbsOf } from '../words/tokens.ts';

/** Its title or another clause says "unless the user agrees". */
export function hasApproval(place: Place): boolean {
  const { prose, clauses, clause, after, frame } = place;
  const others = clauses.filter(({ start }) => start < clause.start || start >= clause.end);
  const following = [...others.filter(({ start }) => start >= clause.end), ...after.slice(0, 1)];
  return (
    frame.unlessAsked === true ||
    hasWaivedTitle(place) ||
    asidesOf(prose, clause).some((aside) => allowsItWhenAsked(place, aside)) ||
    others.some((other) =>
      prose.lexicon.cues.approval.starts(
        prose
          .slice(other)
          .replace(DECORATION, '')
          .replace(/^ever, /, ''),
      ),
    ) ||
    following.some(
      (range) =>
        allowsItWhenAsked(place, range) ||
        (range.end <= place.sentence.end && prose.lexicon.cues.waiver.is(prose.slice(range))) ||
        saysAskFirst(prose, range),
    )
  );
}

/** "Never disable the cache (unless asked): do not pass `--no-cache`". */
function hasWaivedTitle({ prose, clauses, clause }: Place): boolean {
  const title = clauses[clauses.indexOf(clause) - 1];
  if (!title || prose.text.charAt(title.end) !== ':') return false;
  return hasApprovalAside(prose, title);
}

/** "Only run it when asked" is about the same deed. After "never commit `.env`", "only commit when asked" is not. */
function allowsItWhenAsked({ prose, clause }: Place, range: Range): boolean {
  const text = prose.slice(range);
  if (!prose.mayHoldRule(range) || !prose.lexicon.cues.exclusive.find(text)) return false;
  const directive = directiveOf(text, prose.lexicon);
  if (directive?.tier !== 'ask') return false;
  const tokens = tokenize(prose, `${directive.lead} ${directive.body}`);
  const banned = tokenize(prose, prose.slice(clause));
  const verbs = verbsOf(tokens);
  const isSameDeed =
    verbs.every((verb) => verbsOf(banned).includes(verb)) &&
    literalsOf(tokens).every((name) => literalsOf(banned).includes(name));
  const glossesBareBan =
    range.end <= clause.end && !has(banned, 'literal', 'topic', 'branchName', 'file', 'action');
  const pointsBack =
    has(tokens, 'pronoun', 'literal') ||
    glossesBareBan ||
    !verbs.some((verb) => verb === 'commit' || verb === 'push');
  return isSameDeed && pointsBack && !has(tokens, 'word', 'topic', 'action', 'addDependency');
}
