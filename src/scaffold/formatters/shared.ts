import type { Snapshot } from '../../repo/snapshot.ts';
import type { Plan } from '../plan.ts';

export interface TextFile {
  path: string;
  text: string;
}

/** The files whose whole layout is ours. */
export function newFiles(plan: Plan): TextFile[] {
  return plan.changes.flatMap((change) =>
    'text' in change && !plan.before.localText(change.path)?.trim() ? [change] : [],
  );
}

export function dependsOn(snapshot: Snapshot, name: string): boolean {
  return snapshot.text('package.json')?.includes(`"${name}":`) ?? false;
}
