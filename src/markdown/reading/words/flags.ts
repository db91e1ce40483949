import { GIT_VERBS, looksLikeCommand } from '../names/commands.ts';
import { has, type Token } from './tokens.ts';

/** "`--force` with `git push`" and "`--force` when pushing" both end in the one command `git push --force`. */
export function withFlagsAttached(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(({ type }) => type === 'literal');
  const [flag, ...rest] = tokens.slice(at).filter(({ type }) => type !== 'filler');
  if (flag?.type !== 'literal' || !flag.text.startsWith('-')) return tokens;
  const [link, ...owner] = rest.filter((token) => token.type !== 'verb' || token.verb !== 'run');
  const command = link && has([link], 'with', 'toward') && owner.length === 1 && commandOf(owner[0]);
  return command ? [...tokens.slice(0, at), { type: 'literal', text: `${command} ${flag.text}` }] : tokens;
}

function commandOf(token: Token | undefined): string | undefined {
  if (token?.type === 'verb') return GIT_VERBS[token.verb];
  return token?.type === 'literal' && looksLikeCommand(token.text) ? token.text : undefined;
}
