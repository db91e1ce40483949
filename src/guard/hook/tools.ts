// What each agent's tools do. The agents' names and argument keys overlap, so one table serves them all.
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { shellWord } from '../../model/shell-word.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { MAX_NAME_LENGTH, withinLength } from '../limits.ts';
import { rowFor, type Table } from '../table.ts';

export interface ToolUse {
  name: string;
  input: unknown;
  cwd: string;
  /** The language of a shell tool that does not name its own. */
  shell: 'bash' | 'powershell';
}

type Tool = (input: JsonObject, use: ToolUse) => ToolCall[];

const PATH_KEYS = [
  'file_path',
  'filePath',
  'notebook_path',
  'absolute_path',
  'relative_path',
  'target_file',
  'path',
  'paths',
  'file',
  'filename',
];
const DIRECTORY_KEYS = ['dir_path', 'workdir', 'working_directory', 'directory', 'cwd'];
const PATCH_START = '*** Begin Patch';

/** By name in lower case. */
const TOOLS: Table<Tool> = {
  'bash shell monitor run_shell_command run_in_terminal exec_command': (input, use) =>
    shell(input, use, use.shell),
  powershell: (input, use) => shell(input, use, 'powershell'),
  'write edit multiedit notebookedit create str_replace write_file create_file apply_patch patch': write,
  'replace_string_in_file multi_replace_string_in_file insert_edit_into_file edit_notebook_file': write,
  str_replace_editor: (input, use) =>
    input.command === 'view' ? onPaths('read')(input, use) : write(input, use),
  replace: (input, { cwd }) =>
    pathsIn(input).map((path) => ({ type: 'write', path, cwd, searchesByName: true })),
  'read view read_file view_image': onPaths('read'),
  read_many_files: (input, { cwd }) =>
    namesAt(input, ['include', 'paths']).map((path) => ({ type: 'read', path, cwd })),
  'delete delete_file': onPaths('delete'),
  'grep rg grep_search search_file_content': search,
};

/** By the words of an MCP tool's name. The first row that fits wins. */
const MCP_TOOLS: [RegExp, Tool][] = [
  [/\b(move|rename|copy)\b/, transfer],
  [/\b(delete|remove) (file|directory|folder|path)/, onPaths('delete')],
  [
    /\b(write|edit|create|append|replace|insert|save|patch|update)\b.*\b(file|text|content|lines?|block|symbol|regex)|\b(write|edit)$/,
    write,
  ],
  [/\b(read|view|cat)\b.*\bfiles?\b|\bread$/, onPaths('read')],
];

/** An MCP tool with one of these acts on some other machine's files. */
const REMOTE_KEYS = ['owner', 'repo', 'repository', 'project_id', 'bucket', 'url', 'host'];

/** Empty for a tool that the guard does not know. */
export function callsOf(use: ToolUse): ToolCall[] {
  withinLength(use.name, MAX_NAME_LENGTH);
  withinLength(use.cwd, MAX_NAME_LENGTH);
  const input = isJsonObject(use.input) ? use.input : { command: use.input };
  return (rowFor(TOOLS, use.name.toLowerCase()) ?? mcpTool(use.name, input))?.(input, use) ?? [];
}

/** Agents name these `mcp__server__tool`, `mcp_server_tool`, `MCP:tool`, `server-tool` or `server_tool`. */
function mcpTool(name: string, input: JsonObject): Tool | undefined {
  if (REMOTE_KEYS.some((key) => key in input)) return undefined;
  const words = (name.split('__').at(-1) ?? '').replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, ' ').toLowerCase();
  return MCP_TOOLS.find(([pattern]) => pattern.test(words))?.[1];
}

function shell(input: JsonObject, use: ToolUse, language: ToolUse['shell']): ToolCall[] {
  const given = input.command ?? input.cmd;
  const command = Array.isArray(given) ? commandLine(given.map(asWord)) : given;
  const [directory = ''] = namesAt(input, DIRECTORY_KEYS);
  const cwd = /^([\\/]|[a-z]:)/i.test(directory) ? directory : `${use.cwd}/${directory}`;
  return typeof command === 'string' ? [{ type: 'shell', command, shell: language, cwd }] : [];
}

function write(input: JsonObject, use: ToolUse): ToolCall[] {
  const patch = textsAt(input, ['command', 'patchText', 'patch', 'input']).find((text) =>
    text.includes(PATCH_START),
  );
  if (patch !== undefined) return [{ type: 'patch', text: patch, cwd: use.cwd }];
  if (input.dryRun === true) return [];
  const parts: unknown[] = Array.isArray(input.replacements) ? input.replacements : [];
  return [input, ...parts.filter(isJsonObject)].flatMap((part) => onPaths('write')(part, use));
}

function transfer(input: JsonObject, { name, cwd }: ToolUse): ToolCall[] {
  const [source] = textsAt(input, ['source', 'source_path', 'from', 'old_path']);
  const [target] = textsAt(input, ['destination', 'destination_path', 'to', 'new_path']);
  if (source === undefined || target === undefined) return [];
  return [
    {
      type: 'shell',
      command: commandLine([/copy/i.test(name) ? 'cp' : 'mv', '-r', '--', source, target]),
      shell: 'bash',
      cwd,
    },
  ];
}

/** Every agent's search tool is ripgrep, or acts like it. */
function search(input: JsonObject, { name, cwd }: ToolUse): ToolCall[] {
  const mode = input.output_mode ?? (name === 'Grep' ? 'files_with_matches' : 'content');
  const argv = [
    ...['rg', '--hidden', '-i', '-e', textsAt(input, ['pattern', 'query'])[0] ?? ''],
    ...(mode === 'content' ? [] : ['-c']),
    ...textsAt(input, ['glob', 'include', 'include_pattern']).flatMap((glob) => ['-g', glob]),
    ...['--', ...textsAt(input, ['path', 'paths', 'dir_path'])],
  ];
  return [{ type: 'shell', command: commandLine(argv), shell: 'bash', cwd }];
}

function onPaths(type: 'read' | 'write' | 'delete'): Tool {
  return (input, { cwd }) => pathsIn(input).map((path) => ({ type, path, cwd }));
}

function pathsIn(input: JsonObject): string[] {
  return namesAt(input, PATH_KEYS);
}

function namesAt(input: JsonObject, keys: readonly string[]): string[] {
  return textsAt(input, keys).map((name) => withinLength(name, MAX_NAME_LENGTH));
}

function textsAt(input: JsonObject, keys: readonly string[]): string[] {
  return keys
    .flatMap((key) => input[key])
    .filter((value): value is string => typeof value === 'string' && value !== '');
}

function asWord(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

function commandLine(argv: readonly string[]): string {
  // Checked first, since quoting can make it four times as long.
  withinLength(argv.join(' '));
  return argv.map(shellWord).join(' ');
}
