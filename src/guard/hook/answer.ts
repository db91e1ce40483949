import { join } from 'node:path';
import type { AgentId } from '../../model/agent-id.ts';
import type { JsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { messageOf, UserError } from '../../model/user-error.ts';
import { LimitError } from '../limits.ts';
import { judge } from '../verdict/judge.ts';
import { pastLimit, unchecked, type Objection } from '../verdict/objection.ts';
import { onlyRepairs } from '../verdict/repair.ts';
import { diskWorld, type Machine } from '../world/disk.ts';
import { stateDirectoryOf } from '../world/git-directory.ts';
import { DEFAULT_MINUTES } from './allow.ts';
import { withDeadline } from './deadline.ts';
import { loadPolicy } from './load-policy.ts';
import { callsIn, readPayload, senderOf } from './payload.ts';
import { DIALECTS } from './replies.ts';
import { logRefusal, readGrants } from './state.ts';

/** The hook's whole output for one tool call. It never throws, since most agents run a call whose hook fails. */
export function answer(
  input: string,
  registeredFor: AgentId | undefined,
  machine: Machine,
  now: Date,
): string {
  const { payload, refusal } = readPayload(input);
  const sender = senderOf(payload ?? {}, registeredFor);
  const dialect = DIALECTS[sender];
  const objections = payload ? objectionsTo(payload, sender, machine) : [refusal];
  const standing = objections[0]?.decision === 'ask' ? withoutGranted(objections, machine, now) : objections;
  if (!standing[0]) return dialect.pass ? JSON.stringify(dialect.pass) : '';
  for (const { ruleId } of standing)
    logRefusal(stateDirectoryOf(machine), { rule: ruleId, time: now.toISOString(), agent: sender });
  const { decision } = standing[0];
  const reason = standing.map(({ message }) => message).join('\n\n');
  if (decision === 'deny' || dialect.canAsk) return JSON.stringify(dialect.stop(decision, reason));
  return JSON.stringify(dialect.stop('deny', `${reason}\n${howToAsk(standing, machine)}`));
}

function objectionsTo(payload: JsonObject, sender: AgentId, machine: Machine): Objection[] {
  try {
    const calls = callsIn(payload, sender, machine.windows);
    if (calls.length === 0) return [];
    const work = () => judgeByPolicy(calls, machine);
    return isOneWrite(calls) ? work() : withDeadline(work);
  } catch (error) {
    if (error instanceof LimitError) return [pastLimit(error.message)];
    return [
      unchecked(
        `The guard failed: ${messageOf(error)}`,
        'Try a simpler form of the call, and report this as a bug in agents-init.',
      ),
    ];
  }
}

/** The commonest call has no loop, walk or pattern to get lost in, and is spared the cost of a timer. */
function isOneWrite([call, ...others]: readonly ToolCall[]): boolean {
  return call?.type === 'write' && !call.searchesByName && others.length === 0;
}

function judgeByPolicy(calls: readonly ToolCall[], machine: Machine): Objection[] {
  try {
    const { rules, baseBranch } = loadPolicy(machine.root);
    return judge(rules, calls, diskWorld(machine, baseBranch));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return onlyRepairs(calls, diskWorld(machine)) ? [] : [unchecked(error.message, error.fix)];
  }
}

function withoutGranted(objections: readonly Objection[], machine: Machine, now: Date): Objection[] {
  const grants = readGrants(stateDirectoryOf(machine), now);
  return objections.filter(({ ruleId }) => !grants.has(ruleId));
}

function howToAsk(objections: readonly Objection[], { root }: Machine): string {
  const guard = join(root, GUARD_PATH);
  const commands = objections.map(
    ({ ruleId }) => `  node ${/^[\w./-]+$/.test(guard) ? guard : `"${guard}"`} allow ${ruleId}`,
  );
  return [
    `Stop and ask the user. If they agree, they can allow it for ${DEFAULT_MINUTES} minutes by running this in their own terminal:`,
    ...commands,
    'Then try again. Do not run that command yourself, and do not get the same result another way.',
  ].join('\n');
}
