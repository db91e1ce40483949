// All of the guard but its start. scripts/guard-bundle.js puts it into guard.cjs as text, for main.ts to load.
import { isAgentId } from '../model/agent-id.ts';
import { UserError } from '../model/user-error.ts';
import { allow, ALLOW_USAGE } from './hook/allow.ts';
import { answer } from './hook/answer.ts';
import type { Machine } from './world/disk.ts';

export { warmUp } from './start/warm-up.ts';

export function run(
  [command, ...args]: readonly string[],
  input: string,
  machine: Machine,
): { text: string; isError?: boolean } {
  try {
    if (command === 'allow') return { text: `${allow(args, machine, new Date())}\n` };
    if (command === '--help' || command === '-h') return { text: `${ALLOW_USAGE}\n` };
    return { text: answer(input, args.find(isAgentId), machine, new Date()) };
  } catch (error) {
    if (error instanceof UserError) return { text: `${error.message}\n${error.fix}\n`, isError: true };
    throw error;
  }
}
