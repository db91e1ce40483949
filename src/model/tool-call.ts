/** What an agent is about to do, in no agent's dialect. Paths are absolute or relative to `cwd`. */
export type ToolCall = { cwd: string } & (
  | { type: 'shell'; command: string; shell: 'bash' | 'powershell' }
  /** Creates the file or changes it. With `searchesByName`, a path that does not exist is looked for below `cwd`. */
  | { type: 'write'; path: string; searchesByName?: boolean }
  | { type: 'read'; path: string }
  | { type: 'delete'; path: string }
  /** Text in the `*** Begin Patch` format. */
  | { type: 'patch'; text: string }
);
