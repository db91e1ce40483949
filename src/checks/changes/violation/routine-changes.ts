import type { PolicyRule } from '../../../model/policy.ts';
import type { PathRestriction } from '../../../model/rule.ts';
import { covers } from '../../../project/covered-files.ts';
import type { Project } from '../../../project/project.ts';
import { isToolOutput, migrationPaths } from '../../../project/survey/paths/index.ts';
import { violatedPath } from '../../../project/violations.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { Breach } from './breaches.ts';

/** A rule that speaks of generating the files expects a generator to change them. */
const GENERATING = /generat(?:ed?|or)\b|codegen|生成/i;
const RUNS_A_COMMAND = /\brun\s+`|运行\s*`/i;

/**
 * Tells a change that only looks like a breach. A diff cannot show whether a person or a tool wrote it,
 * so where a tool is expected to, the rule is left to the hook.
 */
export function routineJudge(project: Project, base: Project) {
  const forbidsOnlyHands = new Set(base.rules.filter((rule) => rule.directEditsOnly).map(({ id }) => id));
  const expectsTool = ({ id, text, instead = '', why = '' }: PolicyRule) =>
    forbidsOnlyHands.has(id) || GENERATING.test(text + instead + why) || RUNS_A_COMMAND.test(instead);

  return ({ rule, change, path }: Breach, restriction: PathRestriction): boolean => {
    const { verbs } = restriction;
    if (verbs.includes('commit') && violatedPath({ ...restriction, verbs: ['commit'] }, change)) return false;
    // The base is asked about what it had, so a change cannot excuse itself by adding a header.
    const existed = base.snapshot.lists(path);
    const snapshot = existed ? base.snapshot : project.snapshot;
    const role = roleAmongMigrations(snapshot, path);
    if (role === 'bookkeeping') return true;
    if (role === 'migration')
      return !existed && (verbs.includes('create') ? expectsTool(rule) : rule.tier === 'never');
    const coversNewFiles = verbs.includes('edit') || verbs.includes('create');
    return coversNewFiles && (expectsTool(rule) || isToolOutput(snapshot, path));
  };
}

/** A journal or a schema dump among the migrations changes with each new one. */
function roleAmongMigrations(snapshot: Snapshot, path: string): 'migration' | 'bookkeeping' | undefined {
  const group = migrationPaths(snapshot).find(({ paths }) => covers(paths, path));
  if (!group) return undefined;
  return covers(group.except, path) ? 'bookkeeping' : 'migration';
}
