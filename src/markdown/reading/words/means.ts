import { GIT_VERBS, isDrastic, isKnownCommand, looksLikeCommand } from '../names/commands.ts';
import { splitAtJoiners } from './noun-phrases.ts';
import { has, isJoiner, isSelective, isPadding, literalsOf, splitAt, verbsOf, type Token } from './tokens.ts';

const ONE_PURPOSE =
  /^[a-z]+ [a-z]+( [a-z]+)* (add|create|delete|remove|set|put|update|--approve|--fill|-g|--global)$/;

const DATABASE_TASK = /^(npm run|pnpm( run)?|yarn|bun run) db:[\w:-]+$/;

/**
 * "Wipe the volumes with `docker compose down -v`" and "run commands that hang (`npm run dev`)" forbid those commands.
 * "Break the build (`make`)" does not, so the command has to be a drastic one or be called a command.
 */
export function asItsMeans(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex((token, index) => index > 0 && introducesMeans(token));
  const link = tokens[at];
  if (!link) return tokens;
  const deed = tokens.slice(0, at);
  const means = [
    ...(link.type === 'aside' ? namedItems(link.tokens) : []),
    ...untilNextWay(tokens.slice(at + 1)),
  ];
  const [first, ...others] = literalsOf(means);
  if (first === undefined || has(means, 'verb')) return tokens;
  // `gh secret set` has no use but the one that is forbidden.
  const isSpecific =
    (ONE_PURPOSE.test(first) || (link.type === 'with' && DATABASE_TASK.test(first))) && isKnownCommand(first);
  if (isQualified(deed.filter(({ type }) => !isSpecific || type !== 'topic'))) return tokens;
  const isDescribed = has(deed, 'commandNoun') && has(deed, 'relative') && link.type !== 'with';
  const isMeans = isDescribed
    ? [first, ...others].every(looksLikeCommand)
    : (isSpecific || isDrastic(first)) &&
      !verbsOf(deed).some((verb) => ['run', 'use', 'push'].includes(verb)) &&
      (has(deed, 'word', 'file', 'topic') || verbsOf(deed).every((verb) => verb === 'other'));
  return isMeans
    ? [
        { type: 'verb', verb: 'use' },
        ...means.filter(({ type }) => type !== 'example' && (type !== 'with' || link.type !== 'aside')),
      ]
    : tokens;
}

/** "Git write operations (add, commit, push)" forbids the verbs in its list. */
export function asListedGitVerbs(tokens: readonly Token[]): readonly Token[] {
  const [deed, [list, ...rest]] = splitAt(tokens, 'aside');
  if (list?.type !== 'aside' || !has(deed, 'commandNoun') || isQualified(deed) || !rest.every(isPadding))
    return tokens;
  const items = splitAtJoiners(list.tokens).map((item) =>
    item.filter(({ type }) => type !== 'example' && type !== 'filler'),
  );
  const verbs = items
    .flat()
    .filter((token) => token.type === 'verb' && (token.verb in GIT_VERBS || token.command));
  const isPlainList =
    items.every((item) => item.length <= 1) &&
    !has(items.flat(), 'literal') &&
    verbsOf(verbs).includes('commit');
  if (!isPlainList || verbs.length < 2) return tokens;
  const manner = [...deed, ...rest].filter(({ type }) => type === 'unbidden');
  return [...verbs.flatMap((verb): Token[] => [{ type: 'or' }, verb]).slice(1), ...manner];
}

function introducesMeans(token: Token): boolean {
  if (token.type === 'aside') return has(token.tokens, 'literal') && !has(namedItems(token.tokens), 'word');
  return has([token], 'with', 'example') || (token.type === 'verb' && token.verb === 'use');
}

/** Examples such as "e.g. `--no-verify`, force push, muting the linter" without those that name no command. */
function namedItems(aside: readonly Token[]): Token[] {
  const tokens = aside.map((token): Token =>
    token.type === 'action' ? { type: 'literal', text: token.command } : token,
  );
  const [first, ...others] = splitAtJoiners(tokens);
  if (first?.[0]?.type !== 'example') return tokens;
  const named = others.filter((item) => !has(item, 'word', 'verb'));
  return [...first, ...named.flatMap((item): Token[] => [{ type: 'or' }, ...item])];
}

/** In "with `--no-verify`, by deleting the hook or …", only the first way is a command. */
function untilNextWay(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex((token, index) => isJoiner(token) && tokens[index + 1]?.type === 'relative');
  return at < 0 ? tokens : tokens.slice(0, at);
}

function isQualified(deed: readonly Token[]): boolean {
  return (
    has(deed, 'literal', 'action', 'condition', 'except', 'within', 'toward', 'branchName', 'topic') ||
    isSelective(deed)
  );
}
