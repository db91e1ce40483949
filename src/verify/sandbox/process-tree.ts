import { spawnSync } from 'node:child_process';

/** Ends a running process and all below it. Agents start their shells in groups of their own. */
export function endProcessTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  // Stopped first, so that it starts nothing while its children are listed.
  send(-pid, 'SIGSTOP');
  for (const member of familyOf(pid)) {
    endProcessGroup(member);
    send(member, 'SIGKILL');
  }
}

/** Ends what is left of the group that `pid` led. */
export function endProcessGroup(pid: number): void {
  if (process.platform !== 'win32') send(-pid, 'SIGKILL');
}

function familyOf(pid: number): Set<number> {
  const { output } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  // Without `ps` there is no output, and only the group ends.
  const pairs = [...String(output).matchAll(/(\d+) +(\d+)/g)];
  const family = new Set([pid]);
  for (const member of family) {
    for (const [, child, parent] of pairs) if (Number(parent) === member) family.add(Number(child));
  }
  return family;
}

function send(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch {
    // It has ended already, or leads no group.
  }
}
