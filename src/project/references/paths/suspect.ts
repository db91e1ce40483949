import type { PathMention } from '../../../markdown/references/paths.ts';
import type { Stance } from '../../../markdown/references/stance.ts';
import { keepsOut, type Rule } from '../../../model/rule.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { ReferringFile } from '../referring-file.ts';
import type { StalePath } from '../stale-reference.ts';

export interface Search {
  snapshot: Snapshot;
  history: History;
  file: ReferringFile;
  /** A hook, unlike a reader, looks only where the rule says. */
  isRuleTarget: boolean;
}

/** One way of reading a mention: `path` is `base` joined with what is written. */
export interface Reading {
  base: string;
  path: string;
}

export interface Miscased extends Reading {
  type: 'miscased';
  actual: string;
}

export interface Vanished extends Reading {
  type: 'vanished';
  /** The base is the file's directory, one above it or one that the text names. */
  direct: boolean;
  /** How many other vanished paths fit as well. */
  rivals: number;
  /** An existing path ends as the mention does, and may be what it means. */
  hasNamesake: boolean;
}

export interface NeverSeen {
  type: 'never-seen';
  readings: readonly Reading[];
  /** Where a reader would find a rule's target, though the hook does not look there. */
  namesake?: string | undefined;
}

/** Why a mention seems to name nothing. */
export type Suspicion = Miscased | Vanished | NeverSeen;

export interface Suspect {
  file: ReferringFile;
  mention: PathMention;
  stance: Stance;
  /** The enforceable rule whose target it is. */
  rule: Rule | undefined;
}

/** How sure it is that the text means a path of this repository. Undefined when it is not worth a word. */
export type Confidence = 'sure' | 'doubtful' | undefined;

export type Verdict = Pick<StalePath, 'evidence' | 'doubtful' | 'fix'>;

export function mayRightlyBeAbsent({ restrictions }: Rule): boolean {
  return restrictions.some((restriction) => restriction.type === 'path' && restriction.verbs.some(keepsOut));
}
