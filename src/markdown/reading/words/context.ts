import type { Verb } from '../../vocabulary/vocabulary.ts';
import { doesOnly, hasOneJob, isDrastic, isPackageManager } from '../names/commands.ts';
import { isHomeOf } from '../names/homes.ts';
import { isFlag } from './flags.ts';
import { withoutRemarks } from './rule-end.ts';
import {
  has,
  hasRole,
  isJoiner,
  isSelective,
  isPadding,
  literalsOf,
  topicOf,
  verbsOf,
  type Token,
} from './tokens.ts';
import { isUnknownVerb } from './unknown-verbs.ts';

const FILLER: Token = { type: 'filler' };
const CONDITION: Token = { type: 'condition' };
const UNKNOWN: Token = { type: 'word' };
const TAKES_COMMITS: Verb[] = ['edit', 'change', 'delete', 'move', 'other'];

/** Settles the words whose part depends on their neighbours. */
export function inContext(tokens: readonly Token[]): Token[] {
  const kept = withoutRemarks(tokens);
  return kept.map((token, index) =>
    isUnknownVerb(tokens, index) ? { type: 'verb', verb: 'other' } : settled(token, index, tokens),
  );
}

function settled(token: Token, index: number, tokens: readonly Token[]): Token {
  switch (token.type) {
    case 'verb':
      if (token.verb === 'create' && isFlag(tokens.slice(index + 1).find((later) => !isPadding(later))))
        return { type: 'verb', verb: 'use' };
      return isObjectOf(tokens[index - 1], token.verb) ||
        describesFiles(tokens, index) ||
        (token.verb === 'commit' && followsPreposition(tokens, index))
        ? UNKNOWN
        : token;
    case 'relative':
      return CONDITION;
    case 'purpose':
    case 'effect':
      return goesWithoutSaying(token.type, tokens) ? FILLER : CONDITION;
    case 'job':
      return literalsOf(tokens).every((command) => doesOnly(token.job, command)) ? FILLER : CONDITION;
    case 'with':
      return isFlag(tokens.slice(index + 1).find((later) => !isPadding(later))) ? FILLER : CONDITION;
    case 'errand':
      return isMadeForErrand(tokens[index + 1]) ? { type: 'verb', verb: 'use' } : UNKNOWN;
    case 'suffix':
      return isSuffix(tokens[index + 1]) ? { type: 'file' } : UNKNOWN;
    case 'literal':
      return tokens[index - 1]?.type === 'suffix' && isSuffix(token)
        ? { ...token, text: `*${token.text}` }
        : token;
    case 'word':
      return isRedundant(token, tokens) ||
        namesWhatIsCommitted(tokens, index) ||
        namesWhatChanges(tokens, index)
        ? FILLER
        : token;
    default:
      return token;
  }
}

/** The "commits" of "rewrite commits". */
function isObjectOf(previous: Token | undefined, verb: Verb): boolean {
  return verb === 'commit' && previous?.type === 'verb' && TAKES_COMMITS.includes(previous.verb);
}

/** The last word of "never from commits". */
function followsPreposition(tokens: readonly Token[], index: number): boolean {
  const before = tokens.slice(0, index).filter((token) => !isPadding(token));
  return before.length === 1 && has(before, 'within', 'toward');
}

/** The "log" of "delete log files". */
function describesFiles(tokens: readonly Token[], index: number): boolean {
  const [previous, token, next] = tokens.slice(Math.max(index - 1, 0));
  return (
    index > 0 &&
    previous?.type === 'verb' &&
    token?.type === 'verb' &&
    token.verb === 'other' &&
    next?.type === 'file'
  );
}

/** "`pip` to install packages" and "`--no-verify` to skip the hooks" forbid no less than the names alone. */
function goesWithoutSaying(remark: 'purpose' | 'effect', tokens: readonly Token[]): boolean {
  return remark === 'purpose'
    ? verbsOf(tokens).every((verb) => verb === 'use' || verb === 'run')
    : literalsOf(tokens).every((text) => /(^| )-/.test(text) || isDrastic(text));
}

function isSuffix(token: Token | undefined): boolean {
  return token?.type === 'literal' && /^[._][\w.]+$/.test(token.text);
}

/** "Start the server with `npm start`" is what that command does. "With `sudo`" is one of its many uses. */
function isMadeForErrand(token: Token | undefined): boolean {
  return (
    token?.type === 'literal' &&
    (/^-| /.test(token.text) || isPackageManager(token.text) || hasOneJob(token.text))
  );
}

/** Git takes whole files, so "commit `.turbo` caches" and "commit generated `data/` state" name no part. */
function namesWhatIsCommitted(tokens: readonly Token[], index: number): boolean {
  const [name, word, next] = tokens.slice(Math.max(index - 1, 0));
  if (name?.type !== 'literal' || !word || verbsOf(tokens).join() !== 'commit') return false;
  if ((next && !isJoiner(next)) || isSelective([word]) || hasRole([word], 'relation')) return false;
  const isGenerated = topicOf(tokens.slice(0, index)) === 'generated' || isHomeOf('generated', name.text);
  return /^\.[\w-]+\/$/.test(name.text) || (isGenerated && /\/$|^\.[\w-]+$/.test(name.text));
}

/** The first words of "database schema changes to `db/schema.sql`" say no more than the path. */
function namesWhatChanges(tokens: readonly Token[], index: number): boolean {
  const at = tokens.findIndex(({ type }) => type !== 'word');
  if (index >= at || verbsOf(tokens.slice(at, at + 1)).join() !== 'change') return false;
  const names = literalsOf(tokens);
  const isInNames = (word: string) => names.every((name) => name.toLowerCase().includes(word));
  return tokens.slice(0, at).every((token) => {
    const word = token.type === 'word' ? token.text?.toLowerCase() : undefined;
    return word !== undefined && names.length > 0 && (word === 'database' || isInNames(word));
  });
}

/** The "new" of "create new files", and the last word of "`git config` settings". */
function isRedundant({ role, text = '' }: Token & { type: 'word' }, tokens: readonly Token[]): boolean {
  if (role === 'novel') return verbsOf(tokens).join() === 'create';
  return (
    /^(settings|values|updates|entries)$/i.test(text) &&
    /^git (config|stash)$/.test(literalsOf(tokens).join())
  );
}
