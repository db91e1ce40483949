// What the rest of agents-init asks of the guard.
import { homedir } from 'node:os';
import type { Policy } from '../model/policy.ts';
import type { ToolCall } from '../model/tool-call.ts';
import { traceCalls } from './effects.ts';
import { readLog, type Refusal } from './hook/state.ts';
import { LimitError } from './limits.ts';
import { findCommand } from './verdict/command-match.ts';
import { deedsOf } from './verdict/deeds.ts';
import { judge, watchedBy } from './verdict/judge.ts';
import { pastLimit, type Objection } from './verdict/objection.ts';
import { stateDirectoryOf } from './world/git-directory.ts';
import { paperWorld } from './world/paper.ts';

export { splitCommands } from './shell/parse.ts';

/** The guard's verdict with no disk and no git. `call.cwd` is a repository path, and every file is on the base branch. */
export function judgeOnPaper(
  policy: Pick<Policy, 'rules'>,
  call: ToolCall,
  { files, branch }: { files: readonly string[]; branch?: string },
): Objection | undefined {
  try {
    return judge(policy.rules, [call], paperWorld(files, branch))[0];
  } catch (error) {
    if (error instanceof LimitError) return pastLimit(error.message);
    throw error;
  }
}

/** Whether a rule against `ruleCommand` would stop `commandLine`. */
export function commandMatches(ruleCommand: string, commandLine: string): boolean {
  const call: ToolCall = { type: 'shell', shell: 'bash', command: commandLine, cwd: '' };
  try {
    return (
      findCommand(ruleCommand, deedsOf(traceCalls([call], paperWorld([]), watchedBy([]))).runs) !== undefined
    );
  } catch (error) {
    if (error instanceof LimitError) return false;
    throw error;
  }
}

/** The calls that the guard has stopped or asked about on this machine, oldest first. */
export function readRefusals(root: string): Refusal[] {
  return readLog(stateDirectoryOf({ root, home: homedir() }));
}
