import type { ToolCall } from '../../src/model/tool-call.ts';

export const shell = (command: string, cwd = ''): ToolCall => ({
  type: 'shell',
  shell: 'bash',
  command,
  cwd,
});
export const read = (path: string): ToolCall => ({ type: 'read', path, cwd: '' });
export const write = (path: string, cwd = ''): ToolCall => ({ type: 'write', path, cwd });
