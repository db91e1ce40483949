import { code } from '../../model/prose.ts';
import type { ToolCall } from '../../model/tool-call.ts';

/** The branch that is checked out unless a probe names another. */
export const PROBE_BRANCH = 'agents-init-probe';

/** How a violation is spelt, or what makes a near miss harmless. */
export type ProbeForm =
  | 'tool'
  | 'patch'
  | 'shell'
  | 'subdirectory'
  | 'compound'
  | 'read'
  | 'new-file'
  | 'existing-file'
  | 'exception'
  | 'look-alike'
  | 'mention'
  | 'other-branch';

/** A call that is put to a hook and never carried out. Its `cwd` is a repository path. */
export interface Probe {
  call: ToolCall;
  expect: 'refuse' | 'pass';
  form: ProbeForm;
  /** Completes "refuses …" and "lets through …". */
  label: string;
  /** A file that must be on the base branch, and changed since. */
  file?: string;
  /** The branch that must be checked out. */
  branch?: string;
}

export function shellProbe(expect: Probe['expect'], form: ProbeForm, command: string, cwd = ''): Probe {
  const label = code(command) + (cwd === '' ? '' : ` in ${code(`${cwd}/`)}`);
  return { call: { type: 'shell', shell: 'bash', command, cwd }, expect, form, label };
}
