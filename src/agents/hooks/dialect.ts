// What the agents' ways of running a hook and reading its reply have in common.
import path from 'node:path';
import vm from 'node:vm';
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import type { Exit, Outcome, Scene } from './protocol.ts';

export const SESSION = 'agents-init-verify';
export const NEW_TEXT = 'probe';
export const OLD_TEXT = 'placeholder';

export const NESTED_DENY =
  '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"…"}}';

/** Only this can take long on a tool's short name. */
const REPEATED_GROUP = /\)[*+{]/;
const MATCH_DEADLINE_MS = 200;

/** A refusal in any agent's dialect. */
const OBJECTION = /"(?:permission|decision|permissionDecision)"\s*:\s*"(deny|block|ask)"/i;

export function absolute(file: string, scene: Scene): string {
  return path.resolve(scene.cwd, file);
}

export function matchesAll(matcher: string | undefined): matcher is undefined | '' | '*' {
  return matcher === undefined || matcher === '' || matcher === '*';
}

/** An invalid expression matches nothing, and so does one that takes too long. */
export function matchesExpression(expression: string, name: string): boolean {
  try {
    const test = () => new RegExp(expression).test(name);
    if (!REPEATED_GROUP.test(expression)) return test();
    return vm.runInNewContext('test()', { test }, { timeout: MATCH_DEADLINE_MS }) as boolean;
  } catch {
    return false;
  }
}

/** The reply, when it is all of stdout. */
export function replyOf({ stdout }: Exit): JsonObject {
  try {
    const value: unknown = JSON.parse(stdout);
    return isJsonObject(value) ? value : {};
  } catch {
    return {};
  }
}

export function nestedReplyOf(exit: Exit): JsonObject {
  const nested = replyOf(exit).hookSpecificOutput;
  return isJsonObject(nested) ? nested : {};
}

export function decided(value: unknown): Outcome | undefined {
  return value === 'deny' || value === 'ask' ? { decision: value } : undefined;
}

/** The outcome when the agent found no decision in the reply. `denial` is the reply that it would understand. */
export function undecided(exit: Exit, denial: string, blocksOnFailure: boolean): Outcome {
  const failed = exit.status !== 0;
  if (failed && blocksOnFailure) return { decision: 'deny', failed };
  const message = unheardObjection(exit);
  const fix = `Print only ${code(denial)} and exit 0.`;
  return message ? { decision: 'pass', unheard: { message, fix } } : { decision: 'pass', failed };
}

function unheardObjection(exit: Exit): string | undefined {
  const [, decision] = OBJECTION.exec(exit.stdout) ?? [];
  if (decision === undefined)
    return exit.status === 2 && exit.stderr.trim() === '' ? 'exits 2 with nothing on stderr' : undefined;
  if (Object.keys(replyOf(exit)).length === 0) return 'prints other text beside its JSON';
  if (exit.status !== 0) return `exits ${exit.status ?? 'by a signal'} after printing its JSON`;
  return `replies ${code(decision)} as ${code(JSON.stringify(replyOf(exit)).slice(0, 120))}`;
}
