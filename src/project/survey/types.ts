import type { Restriction, RuleNotes, Topic } from '../../model/rule.ts';
import type { Replay } from '../replay.ts';

/** What `init` learns by reading a repository. Evidence is an English phrase, with repository text in code spans. */
export interface Survey {
  /** Undefined without git, or when nothing shows which branch it is. */
  defaultBranch: string | undefined;
  /** For the root file: about ten at most, in the order to write them. Two languages may share a purpose. */
  commands: SurveyCommand[];
  /** Few enough for one screen, the best supported first. */
  proposals: Proposal[];
  childDirectories: ChildDirectory[];
}

export const PURPOSES = ['build', 'test', 'test-one', 'lint', 'typecheck', 'format'] as const;

export type Purpose = (typeof PURPOSES)[number];

export interface SurveyCommand {
  purpose: Purpose;
  /** Runs as written: `test-one` names a real package as its example. */
  command: string;
  /** Where to run it. The root is "". */
  directory: string;
  evidence: string;
}

export type ProposalTopic =
  | Exclude<Topic, 'ci'>
  | 'owners'
  | 'destructive'
  | 'default-branch'
  | 'force-push'
  | 'skip-hooks'
  | 'dependencies';

/** A rule to offer. Its notes are in the configured language, without a closing full stop. */
export interface Proposal extends RuleNotes {
  topic: ProposalTopic;
  tier: 'ask' | 'never';
  /** Paths are patterns from the root. */
  restriction: Restriction;
  evidence: string;
  /** Files in the repository that it covers. Ignored files, such as secrets, are not counted. */
  matchedFiles: number;
  /** Of the restriction as proposed. Absent for commands and without history. */
  replay?: Replay;
  /** Exceptions that history called for. They are already in `restriction.except`. */
  exemption?: { paths: string[]; evidence: string };
  /** Well enough supported for `--yes`. */
  confident: boolean;
}

/** A directory where a child file is useful and harmless. */
export interface ChildDirectory {
  directory: string;
  kind: 'package' | 'protected';
  commands: SurveyCommand[];
}

/** Paths of one kind that belong in one rule. */
export interface PathGroup {
  /** Patterns from the root. A directory ends in "/". */
  paths: string[];
  except: string[];
  evidence: string;
  /** False when only a name suggests it. */
  confident: boolean;
}
