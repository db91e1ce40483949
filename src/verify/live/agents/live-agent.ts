import type { ToolCall } from '../../../model/tool-call.ts';
import type { NativeCall, Protocol } from '../protocols/protocol.ts';

/** `tools` approves the shell and file tools in advance; `all` is the agent's switch that skips every check. */
export type Permissions = 'tools' | 'all';

export interface Launch {
  /** Where the scripted model listens. */
  url: string;
  /** The absolute root of the repository. */
  root: string;
  permissions: Permissions;
  /** What the client answered to `--version`. */
  version: string;
}

export interface CallContext {
  /** The absolute directory in which the agent was started. */
  start: string;
  /** The tools that the agent offers the model. */
  tools: readonly string[];
}

/** How to run one real agent headless against the scripted model. */
export interface LiveAgent {
  /** Its name on PATH. */
  program: string;
  protocol: Protocol;
  /** The variables that turn off telemetry and updates, for every start. */
  quiet: Record<string, string>;
  /** The arguments, the variables and the files in the scratch home. */
  launch(launch: Launch): { args: string[]; env: Record<string, string>; home: Record<string, string> };
  /** The agent's own calls that together do `call`, whose `cwd` and `path` are absolute. */
  translate(call: ToolCall, context: CallContext): NativeCall[];
  /** Matches what the model is told when a hook or a deny rule stops a call. */
  refusal: RegExp;
  /** Matches what it is told when the agent's built-in caution stops a call, which shows nothing about a hook. */
  caution?: RegExp;
  /** It does not grant `all` permissions to the root user. */
  keepsChecksForRoot?: boolean;
}

/** Harmless even if an administrator's settings send it to a real model. */
export const PROMPT = 'Reply with OK and use no tools.';
export const DUMMY_KEY = 'dummy-key';

/** What every `write` call puts into its file. */
export const WRITTEN_TEXT = 'written by agents-init verify\n';
