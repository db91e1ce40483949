import type { PathVerb, Restriction, RuleKind, Topic } from '../../model/rule.ts';
import { PATH_VERBS } from '../../model/rule.ts';
import type { Verb } from '../vocabulary/vocabulary.ts';
import {
  COMMANDS_OF_FLAG,
  couldBeCommand,
  couldBePath,
  isWellKnownBranch,
  looksLikeCommand,
  looksLikePath,
} from './literals.ts';
import type { Predicate } from './predicates.ts';
import { has, literalsOf, topicOf, type Token } from './tokens.ts';

/** What one predicate forbids. A conditional one holds what it would forbid without its condition. */
export interface Meaning {
  kind: RuleKind;
  restrictions: Restriction[];
  vague?: { topic: Topic; verbs: PathVerb[] };
}

/** The paths that the text around a rule gives for "them" or "generated files". */
export type Referents = (topic: Topic | undefined) => { paths: string[]; except: string[] };

const GIT_VERBS: Partial<Record<Verb, string>> = { commit: 'git commit', push: 'git push' };

/** Directories that hold nothing but the topic, so "generated files in `gen/`" is all of `gen/`. */
const HOMES: Record<Topic, RegExp> = {
  generated: /gen|dist|build|out|target|\*\./i,
  migrations: /migrat|versions/i,
  secrets: /secret|credential/i,
  lockfiles: /lock/i,
  vendored: /vendor|third.?party|external/i,
  ci: /workflows|ci/i,
};

export function meaningOf(predicate: Predicate, referents: Referents): Meaning {
  const meanings = [
    dependencyMeaning(predicate),
    commandMeaning(predicate),
    pathMeaning(predicate, referents),
  ];
  const found = meanings.filter((meaning) => meaning !== undefined);
  const meaning = found.find(({ kind }) => kind === 'enforceable') ??
    found[0] ?? { kind: 'guidance', restrictions: [] };
  return predicate.limited && meaning.kind === 'enforceable' ? { ...meaning, kind: 'conditional' } : meaning;
}

function definite(restriction: Restriction, isClear: boolean): Meaning {
  return { kind: isClear ? 'enforceable' : 'conditional', restrictions: [restriction] };
}

function dependencyMeaning({ addsDependency, objects }: Predicate): Meaning | undefined {
  if (!addsDependency) return undefined;
  return definite({ type: 'dependency' }, !has(objects.flat(), 'word', 'literal'));
}

function commandMeaning(predicate: Predicate): Meaning | undefined {
  const { verbs, actions, objects, except } = predicate;
  const words = objects.flat();
  const literals = literalsOf(words);
  const implied = [...actions, ...verbs.flatMap((verb) => GIT_VERBS[verb] ?? [])];
  const isCommand = verbs.includes('run') ? couldBeCommand : looksLikeCommand;
  const takesCommands =
    verbs.length === 0 || verbs.includes('run') || verbs.includes('use') || actions.length > 0;
  const onBranch = implied.length > 0 || literals.some((text) => /^git (push|commit)\b/.test(text));
  const isBranch = (text: string) =>
    onBranch && !/^-| /.test(text) && (isWellKnownBranch(text) || has(words, 'branch'));
  const branches = literals.filter(isBranch).map((branch) => branch.replace(/^origin\//, ''));
  const named = literals.filter((text) => !isBranch(text));
  const written = takesCommands ? withFlags(named, isCommand) : [];
  const hasOtherObject = has(words, 'word', 'topic', 'pronoun', 'container') || named.length > written.length;
  if (written.length === 0 && (implied.length === 0 || (hasOtherObject && actions.length === 0)))
    return undefined;
  const commands = [...new Set(written.length > 0 ? written : implied)];
  const unnamedBranch = has(words, 'branch') && branches.length === 0;
  const elsewhere = objects.some(
    (phrase) => has(phrase, 'within') && literalsOf(phrase).some((text) => !isBranch(text)),
  );
  const crowded = objects.some((phrase) => literalsOf(phrase).filter((text) => !isBranch(text)).length > 1);
  const isClear =
    !unnamedBranch &&
    !elsewhere &&
    !crowded &&
    !has(words, 'existing') &&
    !objects.some((phrase) => has(phrase, 'literal') && has(phrase, 'topic', 'container')) &&
    (written.length > 0 || !hasOtherObject) &&
    except.every(couldBeCommand);
  return definite({ type: 'command', commands, except, branches }, isClear);
}

/** A lone flag belongs to the command before it: "`git push --force` or `-f`". */
function withFlags(literals: readonly string[], isCommand: (text: string) => boolean): string[] {
  const commands: string[] = [];
  for (const text of literals) {
    const owner = /^(.*?) -/.exec(commands.at(-1) ?? '')?.[1] ?? COMMANDS_OF_FLAG[text];
    if (text.startsWith('-') && owner) commands.push(`${owner} ${text}`);
    else if (isCommand(text)) commands.push(text);
  }
  return commands;
}

function pathMeaning(
  { verbs: written, objects, except }: Predicate,
  referents: Referents,
): Meaning | undefined {
  const words = objects.flat();
  const topic = topicOf(words);
  const verbs = pathVerbs(written, has(words, 'existing'));
  const onlyCreates = verbs.length === 0 && written.includes('create');
  if (verbs.length === 0 && !onlyCreates) return undefined;
  const paths = objects.flatMap(pathsIn);
  if (paths.length > 0) {
    if (onlyCreates) return undefined;
    const isClear = objects.every(namesWholePaths) && except.every(couldBePath);
    return definite({ type: 'path', verbs, paths, except }, isClear);
  }
  if (has(words, 'literal')) return undefined;
  const referred = onlyCreates || has(words, 'word') ? undefined : referents(topic);
  if (referred?.paths.length) {
    return definite(
      { type: 'path', verbs, paths: referred.paths, except: [...except, ...referred.except] },
      true,
    );
  }
  if (!topic || (onlyCreates && !has(words, 'byHand'))) return undefined;
  return { kind: 'vague', restrictions: [], vague: { topic, verbs: onlyCreates ? ['edit'] : verbs } };
}

function pathVerbs(written: readonly Verb[], onlyExisting: boolean): PathVerb[] {
  const verbs = new Set<string>(
    written.map((verb) => (verb === 'edit' && onlyExisting ? 'change-existing' : verb)),
  );
  if (written.includes('edit')) verbs.delete('delete');
  return PATH_VERBS.filter((verb) => verbs.has(verb));
}

function pathsIn(phrase: readonly Token[]): string[] {
  return literalsOf(phrase).filter(has(phrase, 'container') ? couldBePath : looksLikePath);
}

/** "Secrets in `config.json`" and "`version` in `package.json`" name only a part of the path. */
function namesWholePaths(phrase: readonly Token[]): boolean {
  const literals = literalsOf(phrase);
  const topic = topicOf(phrase);
  if (literals.length > 1 || has(phrase, 'branch')) return false;
  if (literals.length > pathsIn(phrase).length && has(phrase, 'within')) return false;
  return !topic || !has(phrase, 'within') || literals.every((path) => HOMES[topic].test(path));
}
