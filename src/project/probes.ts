import { judgeOnPaper } from '../guard/index.ts';
import type { PolicyRule } from '../model/policy.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { commandProbes, dependencyProbes } from './probes/commands.ts';
import { pathProbes } from './probes/paths.ts';
import { PROBE_BRANCH, type Probe } from './probes/probe.ts';

/** Calls that a rule must stop, the plainest first, and near misses that it must leave alone. */
export function probesFor(rule: PolicyRule, snapshot: Snapshot): Probe[] {
  const cwd = rule.directory ?? '';
  return rule.restrictions.flatMap((restriction) => {
    if (restriction.type === 'path') return pathProbes(restriction, snapshot);
    return restriction.type === 'command' ? commandProbes(restriction, cwd) : dependencyProbes(snapshot, cwd);
  });
}

/** What the guard would make of a probe under these rules, with nothing run. */
export function decisionOn(rules: readonly PolicyRule[], { call, file, branch = PROBE_BRANCH }: Probe) {
  return judgeOnPaper({ rules: [...rules] }, call, { files: file === undefined ? [] : [file], branch })
    ?.decision;
}
