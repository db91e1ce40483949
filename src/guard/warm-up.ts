import type { PolicyRule } from '../model/policy.ts';
import type { Restriction } from '../model/rule.ts';
import { judge } from './verdict/judge.ts';
import { paperWorld } from './world/paper.ts';

const EVERYDAY_COMMANDS = [
  'git status --short && git diff -- a | head -20',
  'cd a && CI=1 npm test 2>&1 | tail -n 5 > "$LOG"',
  'grep -rn "x" . || rg x; ls a/*; find . -name b; sed -i \'s/a/b/\' a/b',
  'mkdir -p c && cp a/b c; mv c d; rm -rf d; cat a/b',
  'git add -A && git commit -m "$(cat <<\'END\'\nx\nEND\n)" && git push -f',
];

const RESTRICTIONS: Restriction[] = [
  { type: 'path', verbs: ['change-existing', 'read', 'commit'], paths: ['**/b'], except: [] },
  { type: 'command', commands: ['git push --force', 'npm publish', 'ls x'], except: [], branches: [] },
];

/** V8 compiles a function when it is first called. This calls the common ones, so that the launcher can keep their code. */
export function warmUp(): void {
  const rules = RESTRICTIONS.map((restriction): PolicyRule => ({
    id: '',
    tier: 'ask',
    file: '',
    text: '',
    restrictions: [restriction],
  }));
  for (const command of EVERYDAY_COMMANDS)
    judge(rules, [{ type: 'shell', shell: 'bash', command, cwd: '' }], paperWorld(['a/b']));
}
