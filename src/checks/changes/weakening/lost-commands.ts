import { commandMatches } from '../../../guard/index.ts';
import { code } from '../../../model/prose.ts';
import type { CommandRestriction } from '../../../model/rule.ts';

/** A branch of undefined stands for any branch. */
interface Call {
  command: string;
  branch: string | undefined;
}

/** What `before` refused and `remaining` do not, as phrases such as "run `make deploy`". */
export function lostCommands(before: CommandRestriction, remaining: readonly CommandRestriction[]): string[] {
  const commands = new Set([...before.commands, ...remaining.flatMap(({ except }) => except)]);
  const branches = before.branches.length > 0 ? before.branches : [undefined];
  return [...commands]
    .flatMap((command) => branches.map((branch) => ({ command, branch })))
    .filter((call) => refuses(before, call) && !remaining.some((restriction) => refuses(restriction, call)))
    .map(({ command, branch }) => `run ${code(command)}${branch ? ` on branch ${code(branch)}` : ''}`);
}

function refuses({ commands, except, branches }: CommandRestriction, { command, branch }: Call): boolean {
  const matches = (pattern: string) => pattern === command || commandMatches(pattern, command);
  const isOnBranch = branches.length === 0 || branches.some((name) => name === branch);
  return isOnBranch && commands.some(matches) && !except.some(matches);
}
