export const TIERS = ['always', 'ask', 'never'] as const;

export type Tier = (typeof TIERS)[number];

export const TIER_NAMES: Record<Tier, string> = { always: 'Always', ask: 'Ask first', never: 'Never' };

export type RuleKind = 'enforceable' | 'vague' | 'conditional' | 'guidance';

/**
 * `edit` is create, change or delete. `change-existing` spares files that the base branch lacks, and `create` those
 * that it has. `commit` includes staging.
 */
export const PATH_VERBS = ['edit', 'change-existing', 'create', 'delete', 'read', 'commit'] as const;

export type PathVerb = (typeof PATH_VERBS)[number];

/** A rule against these is kept best when its path, such as `.env`, is absent. */
export function keepsOut(verb: PathVerb): boolean {
  return verb === 'read' || verb === 'commit' || verb === 'create';
}

/** What a verb does to a file. The ways of changing what is there count as one. */
export function actOf(verb: PathVerb): PathVerb {
  return keepsOut(verb) ? verb : 'edit';
}

/** The sorts of file that a vague rule names in words. */
export type Topic = 'generated' | 'migrations' | 'secrets' | 'lockfiles' | 'vendored' | 'ci';

export interface PathRestriction {
  type: 'path';
  verbs: PathVerb[];
  paths: string[];
  except: string[];
}

/** "Push to branch" and "commit on branch" are `git push` and `git commit` with `branches`. */
export interface CommandRestriction {
  type: 'command';
  commands: string[];
  except: string[];
  /** Empty means on any branch. */
  branches: string[];
}

export interface DependencyRestriction {
  type: 'dependency';
}

/** What a hook can refuse. In a Rule, paths are as written; in a Policy, they are patterns from the root. */
export type Restriction = PathRestriction | CommandRestriction | DependencyRestriction;

/** The labelled sentences after a rule, which the agent reads in a refusal. */
export interface RuleNotes {
  instead?: string;
  why?: string;
  who?: string;
}

/** One instruction in a Markdown file. */
export interface Rule extends RuleNotes {
  /** Readable and unique in the repository. It survives a move within the file, reformatting and translation. */
  id: string;
  file: string;
  line: number;
  column: number;
  endLine: number;
  /** The statement on one line, with its code spans and without its notes. */
  text: string;
  tier: Tier;
  kind: RuleKind;
  targets: string[];
  except: string[];
  branches: string[];
  /** Empty unless the rule is enforceable. */
  restrictions: Restriction[];
  /** What a conditional rule would restrict without its condition. */
  unconditional?: Restriction[];
  /** What a vague rule is about. */
  vague?: { topic: Topic; verbs: PathVerb[] };
  /** It stands under its tier's heading, and does not say "(Guidance only.)". */
  unmarked?: boolean;
  /** Why the reader left out all or part of it, as a clause. */
  unread?: string;
  /** The `Review:` date, as YYYY-MM or YYYY-MM-DD. */
  review?: string;
  /** The rule forbids editing by hand ("do not hand-edit"), so a generator may still change the files. */
  directEditsOnly?: boolean;
}
