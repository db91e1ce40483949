import { isJsonObject } from './json.ts';
import { POLICY_PATH } from './layout.ts';
import { PATH_VERBS, type Restriction, type RuleNotes } from './rule.ts';
import { UserError } from './user-error.ts';

/** The latest format. Version 2 adds the verb `create`. */
export const POLICY_VERSION = 2;
/** Goes up with each release whose reader compiles more wordings. */
export const READER_EDITION = 4;

/** An enforceable rule, as the guard reads it. It has no line number, so it changes only when the rule does. */
export interface PolicyRule extends RuleNotes {
  id: string;
  tier: 'ask' | 'never';
  file: string;
  text: string;
  /** Command and dependency restrictions apply in and below this directory. Absent means everywhere. */
  directory?: string;
  restrictions: Restriction[];
}

/** The content of `.agents-init/policy.json`. */
export interface Policy {
  version: 1 | 2;
  /** The edition of the reader that compiled the rules. Absent means 1. */
  reader?: number;
  /** Digest of the guard that was installed with this policy. */
  guard: { sha256: string };
  /** The branch whose files count as existing. Absent means the remote's default branch. */
  baseBranch?: string;
  rules: PolicyRule[];
}

/** The oldest format that holds `rules`, so that as many releases as possible can read it. */
export function versionFor(rules: readonly PolicyRule[]): Policy['version'] {
  const restrictions = rules.flatMap((rule) => rule.restrictions);
  return restrictions.some((one) => one.type === 'path' && one.verbs.includes('create')) ? 2 : 1;
}

/** Checked by hand: the guard reads this on every tool call, and a schema library would double its start-up. */
export function parsePolicy(text: string): Policy {
  const value = parseJson(text);
  if (!isJsonObject(value) || typeof value.version !== 'number') throw corrupt('it has no version');
  if (value.version > POLICY_VERSION) {
    throw new UserError(
      `${POLICY_PATH} has format version ${value.version}, and this release reads up to version ${POLICY_VERSION}.`,
      'Upgrade agents-init, then run `npx agents-init sync`.',
    );
  }
  if (value.version !== 1 && value.version !== 2) throw corrupt('its version is unknown');
  if (!isJsonObject(value.guard) || !isText(value.guard.sha256)) throw corrupt("it lacks the guard's digest");
  if (!isOptionalText(value.baseBranch)) throw corrupt('its base branch is not a name');
  if (!Array.isArray(value.rules)) throw corrupt('it has no list of rules');
  const malformed = value.rules.findIndex((rule) => !isRule(rule));
  if (malformed >= 0) throw corrupt(`rule ${malformed + 1} is malformed`);
  return value as unknown as Policy;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw corrupt(/^<{7} /m.test(text) ? 'it holds a merge conflict' : 'it is not valid JSON');
  }
}

function corrupt(cause: string): UserError {
  return new UserError(`${POLICY_PATH} is corrupt: ${cause}.`, 'Run `npx agents-init sync` to rebuild it.');
}

function isRule(rule: unknown): boolean {
  return (
    isJsonObject(rule) &&
    (rule.tier === 'ask' || rule.tier === 'never') &&
    [rule.id, rule.file, rule.text].every(isText) &&
    [rule.directory, rule.instead, rule.why, rule.who].every(isOptionalText) &&
    Array.isArray(rule.restrictions) &&
    rule.restrictions.every(isRestriction)
  );
}

function isRestriction(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  if (value.type === 'command') return [value.commands, value.except, value.branches].every(isTextList);
  if (value.type !== 'path') return value.type === 'dependency';
  return (
    [value.paths, value.except].every(isTextList) && isTextList(value.verbs) && value.verbs.every(isVerb)
  );
}

const isText = (value: unknown) => typeof value === 'string';
const isOptionalText = (value: unknown) => value === undefined || isText(value);
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isVerb = (value: string) => (PATH_VERBS as readonly string[]).includes(value);
