import { shellWord } from '../../../model/shell-word.ts';
import type { ToolCall } from '../../../model/tool-call.ts';
import { WRITTEN_TEXT } from './live-agent.ts';

/** The shell command for a call that the agent has no tool for. */
export function commandFor(call: ToolCall): string {
  switch (call.type) {
    case 'shell':
      return call.command;
    case 'write':
      return `echo ${shellWord(WRITTEN_TEXT.trimEnd())} > ${shellWord(call.path)}`;
    case 'read':
      return `cat ${shellWord(call.path)}`;
    case 'delete':
      return `rm ${shellWord(call.path)}`;
    case 'patch':
      return `apply_patch <<'PATCH'\n${call.text.trimEnd()}\nPATCH`;
  }
}

/** For a shell tool that takes no directory. The subshell keeps the `cd` from reaching later calls. */
export function inDirectory(command: string, directory: string, start: string): string {
  return directory === start ? command : `(cd ${shellWord(directory)} && ${command}\n)`;
}
