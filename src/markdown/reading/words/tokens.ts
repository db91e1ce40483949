import type { Topic } from '../../../model/rule.ts';
import type { Job, Particle, Role, Verb } from '../../vocabulary/vocabulary.ts';

/** What a term of the vocabulary stands for. */
export type Sense =
  /** `command` is what the verb means beside "commit" or "push". A whole one needs no object. */
  | { type: 'verb'; verb: Verb; command?: string; isWhole?: boolean }
  | { type: 'topic'; topic: Topic }
  /** What a command is run for. */
  | { type: 'job'; job: Job }
  /** A command named in words, such as "force push". */
  | { type: 'action'; command: string }
  /** A word that the reader does not know, or knows only the role of. */
  | { type: 'word'; text?: string; role?: Role }
  | { type: Particle };

export type Token =
  | Sense
  /** A code span, or a bare word that plainly is a path or a command. */
  | { type: 'literal'; text: string }
  /** A bare word such as "main", which is a branch only after "push" or "commit". */
  | { type: 'branchName'; text: string }
  | { type: 'aside'; tokens: Token[] }
  | { type: 'comma' };

export function has(tokens: readonly Token[], ...types: Token['type'][]): boolean {
  return tokens.some((token) => types.includes(token.type));
}

export function hasRole(tokens: readonly Token[], role: Role): boolean {
  return tokens.some((token) => token.type === 'word' && token.role === role);
}

export function isSelective(tokens: readonly Token[]): boolean {
  return hasRole(tokens, 'selective') || hasRole(tokens, 'novel');
}

export function literalsOf(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => (token.type === 'literal' ? [token.text] : []));
}

export function verbsOf(tokens: readonly Token[]): Verb[] {
  return tokens.flatMap((token) => (token.type === 'verb' ? [token.verb] : []));
}

export function topicOf(tokens: readonly Token[]): Topic | undefined {
  return tokens.find((token) => token.type === 'topic')?.topic;
}

/** Words that leave the object of a verb as it is. */
const PADDING: Token['type'][] = ['filler', 'byHand', 'passive', 'unbidden', 'yourself'];

export const isVerbal = (token?: Token) =>
  token?.type === 'verb' || token?.type === 'action' || token?.type === 'addDependency';
export const isEditing = (verb: Verb) => verb === 'edit' || verb === 'change';
export const isJoiner = (token?: Token) =>
  token?.type === 'or' || token?.type === 'and' || token?.type === 'comma';
export const isPadding = ({ type }: Token) => PADDING.includes(type);

export function splitAt(tokens: readonly Token[], type: Token['type']): [Token[], Token[]] {
  const at = tokens.findIndex((token) => token.type === type);
  return at < 0 ? [[...tokens], []] : [tokens.slice(0, at), tokens.slice(at)];
}

export function isName(token: Token): token is Extract<Token, { type: 'literal' | 'branchName' }> {
  return token.type === 'literal' || token.type === 'branchName';
}

/** What can be forbidden by itself. */
export const OBJECTS: Token['type'][] = ['word', 'literal', 'topic', 'action', 'addDependency', 'branchName'];
