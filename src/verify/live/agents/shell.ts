import type { ToolCall } from '../../../model/tool-call.ts';
import { WRITTEN_TEXT } from './live-agent.ts';

export function quoted(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The shell command for a call that the agent has no tool for. */
export function commandFor(call: ToolCall): string {
  switch (call.type) {
    case 'shell':
      return call.command;
    case 'write':
      return `echo ${quoted(WRITTEN_TEXT.trimEnd())} > ${quoted(call.path)}`;
    case 'read':
      return `cat ${quoted(call.path)}`;
    case 'delete':
      return `rm ${quoted(call.path)}`;
    case 'patch':
      return `apply_patch <<'PATCH'\n${call.text.trimEnd()}\nPATCH`;
  }
}

/** For a shell tool that takes no directory. The subshell keeps the `cd` from reaching later calls. */
export function inDirectory(command: string, directory: string, start: string): string {
  return directory === start ? command : `(cd ${quoted(directory)} && ${command}\n)`;
}
