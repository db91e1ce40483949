import { HOME_DIRECTORY, POLICY_PATH } from '../../model/layout.ts';
import type { PolicyRule } from '../../model/policy.ts';
import type { Restriction } from '../../model/rule.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { judge } from '../verdict/judge.ts';
import { diskWorld, type Machine } from '../world/disk.ts';

/** Calls that hold a shell command or a search, or calls that only name a file. */
export type Workload = 'commands' | 'files';

/** None needs git, or a walk beyond the guard's own directory. Each function that they add slows every start a little. */
const EVERYDAY_COMMANDS = [
  'git status --short && git diff | head -20; git push -f',
  `cd ${HOME_DIRECTORY} && npm test 2>&1 | tail -n 5 > log`,
  `grep -rn "x" ${HOME_DIRECTORY}/none; cat '${POLICY_PATH}'; rm -rf ${HOME_DIRECTORY}`,
];

const CALLS: Record<Workload, ToolCall[]> = {
  commands: EVERYDAY_COMMANDS.map((command) => ({ type: 'shell', shell: 'bash', command, cwd: '' })),
  files: [{ type: 'write', path: POLICY_PATH, cwd: '' }],
};

const RESTRICTIONS: Restriction[] = [
  { type: 'path', verbs: ['edit', 'read'], paths: [`${HOME_DIRECTORY}/*.json`], except: [] },
  { type: 'command', commands: ['git push --force', 'npm publish'], except: [], branches: [] },
];

/** V8 compiles a function when it is first called. This calls the common ones, so that their code can be kept. */
export function warmUp(workload: Workload, machine: Machine): void {
  const rules = RESTRICTIONS.map((restriction): PolicyRule => ({
    id: '',
    tier: 'ask',
    file: '',
    text: '',
    restrictions: [restriction],
  }));
  for (const call of CALLS[workload]) judge(rules, [call], diskWorld(machine));
}
