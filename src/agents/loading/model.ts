import type { Mention } from '../../markdown/mentions.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Import } from './imports.ts';
import type { Load } from './load.ts';
import type { Source } from './source.ts';

/** In the order in which files reach the agent. */
const ARRIVALS = ['start', 'on-touch', 'on-demand', 'never'] as const;

export type Arrival = (typeof ARRIVALS)[number];

export type MissCause =
  /** Another file takes its place. */
  | 'hidden'
  /** The agent reads no file of that name or in that place. */
  | 'unknown-name'
  /** It is too far from the start directory. */
  | 'out-of-reach'
  /** An import or link that leaves the start directory. */
  | 'external'
  | 'too-deep'
  | 'too-large'
  | 'over-budget'
  | 'excluded'
  | 'same-text';

/** What becomes of one file in one session. A file that is sent twice has two of these. */
export interface Delivery {
  /** With links followed. */
  path: string;
  when: Arrival;
  /** A phrase that says why, with paths in code spans. */
  reason: string;
  bytes: number;
  /** Less than `bytes` when the agent cuts the file or strips parts of it. */
  loadedBytes: number;
  /** What the model is sent. */
  text: string;
  /** The file whose import brought it. */
  importedBy?: string;
  /** The first line that does not arrive whole. */
  cutAtLine?: number;
  /** Why it never arrives, and the file that is to blame. */
  miss?: { cause: MissCause; by?: string };
}

export function inLoadOrder(deliveries: readonly Delivery[]): Delivery[] {
  return deliveries.toSorted((a, b) => ARRIVALS.indexOf(a.when) - ARRIVALS.indexOf(b.when));
}

/** An import that does not do what it says. */
export interface ImportFault extends Import {
  file: string;
  fault: 'missing' | 'circular' | 'too-deep';
}

/** What one machine adds to the files of a repository. */
export interface Surroundings {
  /** A CLAUDE.md in a folder above the root, as a path from the root. */
  claudeFileAbove?: string | undefined;
  withoutGit?: boolean;
}

/** How an agent expands `@path`. */
export interface ImportSyntax {
  maxHops: number;
  /** The path that a mention imports, if it does. */
  targetOf(mention: Mention): string | undefined;
  /** Paths in a linked file are resolved from its target, and none may leave the start directory. */
  confined?: boolean;
  /** A file that has been sent is sent again when it is imported. */
  repeats?: boolean;
}

export interface SkillSupport {
  /** Relative to the directories that are searched. */
  folders: readonly string[];
  /** Every directory from the root down to the start directory, or the latter alone. */
  searches: 'chain' | 'start';
  /** Whether a read below the start directory brings the skills that stand there. */
  onTouch?: boolean;
  /** Whether skills may be grouped in subfolders. */
  nested: boolean;
  /** Front matter without which a skill is dropped. */
  requires: readonly ('name' | 'description' | 'strict-yaml')[];
  maxNameLength?: number;
  /** How much of a description is listed at start-up. */
  maxDescriptionLength?: number;
}

/** All that is known of how one agent finds its instructions. docs/loading.md gives the versions observed. */
export interface LoadModel {
  atStart(load: Load): void;
  /** Called for each directory with instructions that is not on the way from the root to the start directory. */
  elsewhere(load: Load, directory: string): void;
  imports?: ImportSyntax;
  /** What is left of a file's text when it is sent. */
  strip?(source: Source): string;
  /** The most bytes of instructions that the agent takes at start-up. */
  byteLimit?(snapshot: Snapshot, start: string): number;
  skills: SkillSupport;
  /** The files that declare MCP servers, each with the key that holds them. */
  mcp: Readonly<Record<string, string>>;
  /** Those files count in the start directory only, and not above it. */
  settingsOnlyAtStart?: boolean;
  /** Why files of other names stay out. */
  otherNames: string;
}
