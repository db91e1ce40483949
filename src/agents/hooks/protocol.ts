import type { ToolCall } from '../../model/tool-call.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Installer } from './install/installer.ts';

export interface Place {
  file: string;
  line: number;
  column: number;
}

/** A command that an agent runs before a tool call. */
export interface Hook extends Place {
  /** The directory whose settings hold it. */
  directory: string;
  event: string;
  matcher?: string;
  command: string;
  /** When present, the command runs without a shell. */
  args?: string[];
  /** Where the entry itself says that it runs, from the root. */
  cwd?: string;
  env?: Record<string, string>;
  timeoutMs: number;
  failClosed: boolean;
  /** It stands in Claude Code's settings, which this agent also reads. */
  borrowed?: boolean;
  /** The entry as written. */
  definition: unknown;
}

/** Something that keeps a hook from working. docs/checks/hook-inactive.md and docs/verify.md list the causes. */
export interface Cause {
  cause: string;
  message: string;
  fix: string;
}

export interface Fault extends Cause, Place {
  /** Otherwise the hook works on some machines or from some directories. */
  fatal: boolean;
  /** The hooks that it concerns. */
  hooks: readonly Hook[];
}

/** The hooks that are written down for an agent, and what is wrong with them. */
export interface Setup {
  hooks: Hook[];
  faults: Fault[];
}

export interface Switch {
  keys: readonly string[];
  /** The value that turns hooks off. */
  off: boolean;
}

/** Where a call is made. The paths are absolute. */
export interface Scene {
  root: string;
  /** Where the agent was started. */
  start: string;
  /** Where the call runs. */
  cwd: string;
  /** Whether the file that the call names is there already. */
  exists: boolean;
}

/** A call in an agent's dialect. */
export interface ToolUse {
  name: string;
  input: unknown;
}

export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  payload: unknown;
}

export interface Exit {
  status: number | undefined;
  stdout: string;
  stderr: string;
  timedOut: boolean;
}

export interface Outcome {
  decision: 'deny' | 'ask' | 'pass';
  /** The hook failed, and the decision is what the agent makes of that. */
  failed?: boolean;
  /** The hook objected in a way that this agent ignores. */
  unheard?: Omit<Cause, 'cause'>;
}

/** How one agent registers, selects, runs and reads hooks. */
export interface HookProtocol {
  /** The file that holds the guard's entry. */
  file: string;
  installer: Installer;
  /** It reads that file from the directory where it starts, and from nowhere else. */
  perPackage?: boolean;
  /** It also reads that file in each directory on the way to where it starts. */
  readsNested?: boolean;
  /** The setting, in the project's files or a person's own, that turns every hook off. */
  offSwitch?: Switch;
  /** It skips that file, or will not start, when the file has a byte-order mark. */
  needsPlainUtf8?: boolean;
  /** Whether it can put a question to the person. */
  prompts: boolean;
  /** What each person must do before the agent runs a repository's hooks. */
  trustStep?: string;
  /** The variables that name the project's directory in a hook's command. */
  variables: readonly string[];
  /** The names by which a matcher can select its own tools. */
  tools: readonly string[];
  read(snapshot: Snapshot, start: string): Setup;
  /** Undefined when the agent has no tool for such a call. */
  toolFor(call: ToolCall, scene: Scene): ToolUse | undefined;
  selects(hook: Hook, use: ToolUse): boolean;
  launch(hook: Hook, use: ToolUse, scene: Scene): Launch;
  outcome(exit: Exit, hook: Hook): Outcome;
}
