import { isWellKnownBranch } from '../names/branches.ts';
import { couldBeCommand, GIT_VERBS, looksLikeCommand } from '../names/commands.ts';
import { has, isJoiner, literalsOf, type Token } from './tokens.ts';

/** "`--force` with `git push`" and "`--force` when pushing" both end in the one command `git push --force`. */
export function withFlagsAttached(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(({ type }) => type === 'literal');
  const words = tokens.slice(at).filter(({ type }) => type !== 'filler');
  const flags = words.slice(
    0,
    words.findIndex((token) => !isFlag(token) && !isJoiner(token)),
  );
  if (!isFlag(flags[0])) return tokens;
  const [link, ...owner] = words
    .slice(flags.length)
    .filter((token) => token.type !== 'verb' || token.verb !== 'run');
  const commands = owner.filter((token) => !isJoiner(token)).map(commandOf);
  if (!link || !has([link], 'with', 'toward') || commands.length === 0 || commands.includes(undefined))
    return tokens;
  const attached = commands
    .flatMap((command) => literalsOf(flags).map((flag) => `${command} ${flag}`))
    .flatMap((text): Token[] => [{ type: 'or' }, { type: 'literal', text }])
    .slice(1);
  return [...tokens.slice(0, at), ...attached];
}

export function isFlag(token: Token | undefined): boolean {
  return token?.type === 'literal' && token.text.startsWith('-');
}

function commandOf(token: Token | undefined): string | undefined {
  if (token?.type === 'verb') return GIT_VERBS[token.verb];
  if (token?.type !== 'literal') return undefined;
  // Nothing but a program takes a flag.
  return looksLikeCommand(token.text) ||
    (/^[a-z][a-z-]+$/.test(token.text) && couldBeCommand(token.text) && !isWellKnownBranch(token.text))
    ? token.text
    : undefined;
}
