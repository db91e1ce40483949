import type { Snapshot } from '../../repo/snapshot.ts';
import type { Plan } from '../plan.ts';

/** The files whose whole layout is ours. */
export function newFiles(plan: Plan): { path: string; text: string }[] {
  return plan.changes.flatMap((change) =>
    'text' in change && !plan.before.localText(change.path)?.trim() ? [change] : [],
  );
}

export function dependsOn(snapshot: Snapshot, name: string): boolean {
  return snapshot.text('package.json')?.includes(`"${name}":`) ?? false;
}
