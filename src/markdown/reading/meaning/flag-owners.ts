// The command that a lone flag belongs to.
import { COMMANDS_OF_FLAG, looksLikeCommand, mayBeCssProperty, withAnyProgram } from '../names/commands.ts';
import type { Place } from '../statements/place.ts';
import { isFlag } from '../words/flags.ts';
import type { Predicate } from '../words/predicates.ts';
import { has, isPadding, literalsOf, type Token } from '../words/tokens.ts';

/** A program and its subcommands. */
const HEAD = /^[\w./-]+(?: [a-z][\w:-]*(?= |$))*/;

/** "Run `mvn test`. Never use `-q`" is about the one command that the text has spoken of. */
export function withFlagOwner(predicate: Predicate, place: Place): Predicate {
  const { verbs, actions, objects } = predicate;
  const words = objects.flat();
  const flags = literalsOf(words.filter(isFlag));
  const isOnlyFlags =
    flags.length > 0 &&
    words.every(
      (token) => isPadding(token) || isFlag(token) || isDot(token) || has([token], 'aside', 'bare'),
    );
  const isKnown = flags.some((flag) => (COMMANDS_OF_FLAG[flag] ?? withAnyProgram(flag)) !== undefined);
  if (!isOnlyFlags || isKnown || actions.length > 0 || !['', 'use', 'run'].includes(verbs.join()))
    return predicate;
  if (flags.some(mayBeCssProperty)) return predicate;
  const owner = onlyCommandNear(place, flags);
  if (owner === undefined) return predicate;
  const commands = literalsOf(words).map((text): Token[] => [{ type: 'literal', text: `${owner} ${text}` }]);
  return { ...predicate, verbs: ['run'], objects: commands };
}

function isDot(token: Token): boolean {
  return token.type === 'literal' && token.text === '.';
}

/** Nothing when the text itself gives one of `flags` to a command. */
function onlyCommandNear({ prose, sentence, before }: Place, flags: readonly string[]): string | undefined {
  const isUsed = (command: string) => command.split(' ').some((word) => flags.includes(word));
  if (prose.spansIn(prose.whole).filter(looksLikeCommand).some(isUsed)) return undefined;
  // `--force` is more likely meant of every command than of the last one.
  const ranges = [sentence, ...(flags.includes('--force') ? [] : before.slice(0, 1))];
  // "For quick checks, run `cargo test`" limits the ban too.
  if (ranges.some((range) => prose.lexicon.cues.premise.starts(prose.slice(range)))) return undefined;
  const commands = ranges
    .flatMap((range) => prose.spansIn(range))
    .flatMap((name) => COMMANDS_OF_FLAG[name] ?? (looksLikeCommand(name) ? name : []));
  const [head, ...others] = new Set(commands.map((command) => HEAD.exec(command)?.[0]));
  return others.length === 0 ? head : undefined;
}
