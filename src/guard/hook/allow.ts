import { GUARD_PATH } from '../../model/layout.ts';
import { count, list } from '../../model/prose.ts';
import { UserError } from '../../model/user-error.ts';
import { UNCHECKED_ID } from '../verdict/objection.ts';
import { OWN_FILES_RULE } from '../verdict/own-files.ts';
import type { Machine } from '../world/disk.ts';
import { stateDirectoryOf } from '../world/git-directory.ts';
import { loadPolicy } from './load-policy.ts';
import { readGrants, writeGrants } from './state.ts';

export const DEFAULT_MINUTES = 15;
const MAX_MINUTES = 24 * 60;

export const ALLOW_USAGE = `Usage: node ${GUARD_PATH} allow <rule id> [minutes]`;

/** `allow <rule id> [minutes]`. Returns what to tell the person. */
export function allow(
  [id, duration = String(DEFAULT_MINUTES)]: readonly string[],
  machine: Machine,
  now: Date,
): string {
  const text = id === UNCHECKED_ID ? 'Calls that the guard cannot check.' : grantableRule(id, machine).text;
  const minutes = Number(duration);
  if (!/^\d+$/.test(duration) || minutes > MAX_MINUTES) {
    throw new UserError(`"${duration}" is not a number of minutes from 0 to ${MAX_MINUTES}.`, ALLOW_USAGE);
  }
  const directory = stateDirectoryOf(machine);
  const until = new Date(now.getTime() + minutes * 60_000);
  writeGrants(directory, readGrants(directory, now).set(id ?? '', until.toISOString()));
  if (minutes === 0) return `No longer allowed: ${text}`;
  return `Allowed for ${count(minutes, 'minute')}, until ${until.toTimeString().slice(0, 5)}: ${text}\nTo end it sooner, run this again with 0 minutes.`;
}

function grantableRule(id: string | undefined, { root }: Machine) {
  const rules = id === OWN_FILES_RULE.id ? [OWN_FILES_RULE] : loadPolicy(root).rules;
  const rule = rules.find((candidate) => candidate.id === id);
  if (rule?.tier === 'ask') return rule;
  if (rule)
    throw new UserError(
      `${rule.id} is a Never rule, which cannot be granted.`,
      `Do it yourself, or change the rule in ${rule.file}.`,
    );
  const ids = [...rules, OWN_FILES_RULE]
    .filter(({ tier }) => tier === 'ask')
    .map((candidate) => candidate.id);
  throw new UserError(
    id === undefined ? ALLOW_USAGE : `No rule has the id ${id}.`,
    `The Ask first rules are ${list(ids)}.`,
  );
}
