import { asidesOf, clausesOf } from '../text/sentences.ts';
import { directiveOf, type Directive } from './directive.ts';
import type { Place } from './place.ts';

/** A directive and where it stands. */
export interface Statement {
  directive: Directive;
  place: Place;
  /** Its tier comes from a heading or label, not from words of its own. */
  framed: boolean;
  /** Its sentence holds no other statement. */
  alone: boolean;
  /** Why it was not read. */
  unread?: string;
}

/** A statement before its sentence has been read to the end. */
export type Found = Omit<Statement, 'alone'>;

/** What a clause and its asides say in words of their own. */
export function explicitStatements(place: Place): Found[] {
  if (!place.prose.mayHoldRule(place.clause)) return [];
  const own = ownStatement(place);
  if (own && own.directive.tier !== 'always') return [own];
  const inAsides = asidesOf(place.prose, place.clause).flatMap((aside) => {
    const inner = clausesOf(place.prose, aside);
    return inner.flatMap(
      (clause) => ownStatement({ ...place, clause, clauses: [...place.clauses, ...inner] }) ?? [],
    );
  });
  return own ? [own, ...inAsides] : inAsides;
}

export function ownStatement(place: Place): Found | undefined {
  const directive = directiveOf(place.prose.slice(place.clause), place.prose.lexicon);
  return directive && { directive, place, framed: false };
}
