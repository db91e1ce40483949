// Which of a passage's statements count, where several say the same.
import { isDeepStrictEqual } from 'node:util';
import type { Statement } from './statements/statement.ts';
import type { Statements } from './statements/statements.ts';
import { toRule } from './to-rule.ts';

type Reading = ReturnType<typeof toRule> & { statement: Statement };

export function readingsOf(statements: Statements): Reading[] {
  const readings = withImplied(statements.stated.map(read), statements);
  const waivers = readings.filter(
    ({ statement: { directive, place } }) =>
      directive.unlessAsked === true ||
      (directive.tier === 'ask' &&
        place.prose.lexicon.cues.exclusive.starts(place.prose.slice(place.clause))),
  );
  return readings
    .filter((reading) => !waivers.some((waiver) => isTitleOf(waiver, reading)))
    .filter((reading, index, kept) => !isNarrowedBy(kept[index + 1], reading))
    .filter((reading, index, kept) => !onlyRepeats(kept[index - 1], reading));
}

function read(statement: Statement): Reading {
  return { statement, ...toRule(statement) };
}

/** What is only implied takes the place of the guidance in its sentence, and gives way to anything more definite. */
function withImplied(readings: Reading[], { implied }: Statements): Reading[] {
  if (readings.some(({ rule }) => rule.kind === 'enforceable' || rule.kind === 'conditional'))
    return readings;
  const asks = readings.some(({ rule }) => rule.tier === 'ask');
  const added = implied()
    .map(read)
    .filter(({ rule }) => rule.kind === 'enforceable' && (rule.tier === 'ask' || !asks));
  const replaced = new Set(added.map(startOf));
  const kept = readings.filter((reading) => !replaced.has(startOf(reading)));
  return [...kept, ...added].sort((a, b) => startOf(a) - startOf(b));
}

/** In "Never force push: no `git push --force` unless asked", the second part has the last word. So has "only … when asked". */
function isTitleOf(waiver: Reading, { rule, statement }: Reading): boolean {
  return (
    rule.tier === 'never' &&
    rule.kind === 'enforceable' &&
    statement.place.clause.start < waiver.statement.place.clause.start &&
    isDeepStrictEqual(rule.restrictions, waiver.rule.restrictions)
  );
}

/** So it has in "Never skip hooks: do not use `--no-verify` unless they are broken". */
function isNarrowedBy(next: Reading | undefined, { rule, statement: { place } }: Reading): boolean {
  const isTitle = place.prose.text.charAt(place.clause.end) === ':';
  return (
    isTitle && rule.kind === 'enforceable' && isDeepStrictEqual(rule.restrictions, next?.rule.unconditional)
  );
}

/** "`gen/`: never edit it", below a title that says the same. */
function onlyRepeats(earlier: Reading | undefined, { rule, statement: { place } }: Reading): boolean {
  return (
    rule.kind === 'enforceable' &&
    earlier?.rule.tier === rule.tier &&
    place.prose.spansIn(place.clause).length === 0 &&
    isDeepStrictEqual(rule.restrictions, earlier.rule.restrictions)
  );
}

function startOf({ statement }: Reading): number {
  return statement.place.sentence.start;
}
