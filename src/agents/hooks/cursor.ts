// Built from Cursor's documentation and users' reports. The client does not run without an account.
import { isJsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { code } from '../../model/prose.ts';
import { borrowClaudeHooks, claudeMatches } from './claude-settings.ts';
import {
  absolute,
  matchesAll,
  matchesExpression,
  nestedReplyOf,
  NEW_TEXT,
  replyOf,
  SESSION,
  undecided,
} from './dialect.ts';
import { jsonInstaller, TIMEOUT_SECONDS } from './install/installer.ts';
import type { HookProtocol } from './protocol.ts';
import type { Flaw, SettingsFormat } from './settings-entries.ts';
import { mergeSetups, readSettingsFile } from './settings-file.ts';

const HOOKS = '.cursor/hooks.json';

const CLAUDE_NAMES: Record<string, string[]> = { Shell: ['Bash'], Write: ['Edit', 'Write'], Read: ['Read'] };

/** Events for one tool, whose payload has the tool's arguments at its top. */
const TOOL_OF_EVENT: Record<string, string> = { beforeShellExecution: 'Shell', beforeReadFile: 'Read' };

const OTHER_EVENTS = `sessionStart sessionEnd postToolUse postToolUseFailure subagentStart subagentStop
  afterShellExecution beforeMCPExecution afterMCPExecution afterFileEdit beforeSubmitPrompt preCompact stop
  afterAgentResponse afterAgentThought beforeTabFileRead afterTabFileEdit workspaceOpen`.split(/\s+/);

/** A name of this form may be an event of a later release. */
const EVENT_NAME = /^(pre|post|before|after|session|subagent|workspace)[A-Z]\w*$/;

const FORMAT: SettingsFormat = {
  agent: 'cursor',
  events: ['preToolUse', ...Object.keys(TOOL_OF_EVENT)],
  grouped: false,
  timeout: { key: 'timeout', unitMs: 1000, defaultMs: 60_000 },
  flaws: ({ hooks }) =>
    Object.keys(isJsonObject(hooks) ? hooks : {})
      .filter((event) => !FORMAT.events.includes(event) && !OTHER_EVENTS.includes(event))
      .map(unknownEvent),
  details: ({ failClosed }) => ({ failClosed: failClosed === true }),
};

export const cursor: HookProtocol = {
  file: HOOKS,
  installer: jsonInstaller({
    event: 'preToolUse',
    required: { version: 1 },
    entry: ({ failClosed }) => ({
      command: `node ${GUARD_PATH} --agent cursor`,
      matcher: 'Shell|Write|Delete|Read|Grep|MCP:.*',
      timeout: TIMEOUT_SECONDS,
      ...(failClosed && { failClosed }),
    }),
  }),
  prompts: false,
  trustStep: 'Cursor runs hooks only in a workspace that each person has trusted.',
  variables: ['CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
  tools: ['Shell', 'Read', 'Write', 'Grep', 'Delete', 'Task'],

  read: (snapshot) =>
    mergeSetups([readSettingsFile(snapshot, HOOKS, '', FORMAT), borrowClaudeHooks(snapshot)]),

  toolFor(call, scene) {
    if (call.type === 'shell')
      return { name: 'Shell', input: { command: call.command, working_directory: scene.cwd } };
    if (call.type === 'patch') return undefined;
    const file_path = absolute(call.path, scene);
    if (call.type === 'write') return { name: 'Write', input: { file_path, content: NEW_TEXT } };
    return { name: call.type === 'read' ? 'Read' : 'Delete', input: { file_path } };
  },

  selects({ event, matcher, borrowed }, { name, input }) {
    if (borrowed) return (CLAUDE_NAMES[name] ?? []).some((alias) => claudeMatches(matcher, alias));
    if ((TOOL_OF_EVENT[event] ?? name) !== name) return false;
    const command =
      event === 'beforeShellExecution' && isJsonObject(input) ? String(input.command) : undefined;
    return matchesAll(matcher) || matchesExpression(matcher, command ?? name);
  },

  launch({ command, event }, { name, input }, { root, cwd }) {
    const common = {
      conversation_id: SESSION,
      generation_id: SESSION,
      cursor_version: '0.0.0',
      workspace_roots: [root],
      cwd,
    };
    const call =
      event in TOOL_OF_EVENT && isJsonObject(input)
        ? { hook_event_name: event, ...input }
        : { hook_event_name: 'preToolUse', tool_name: name, tool_input: input };
    return {
      program: 'sh',
      args: ['-c', command],
      cwd: root,
      env: { CURSOR_PROJECT_DIR: root, CLAUDE_PROJECT_DIR: root, CURSOR_VERSION: common.cursor_version },
      payload: { ...common, ...call },
    };
  },

  outcome(exit, { event, failClosed }) {
    const permission = replyOf(exit).permission ?? nestedReplyOf(exit).permissionDecision;
    if (exit.status === 2 || permission === 'deny') return { decision: 'deny' };
    if (permission === 'ask' && event === 'beforeShellExecution') return { decision: 'ask' };
    if (failClosed && exit.stdout.trim() === '') return { decision: 'deny', failed: true };
    return undecided(exit, '{"permission":"deny","agent_message":"…"}', failClosed);
  },
};

function unknownEvent(event: string): Flaw {
  return {
    at: ['hooks', event],
    cause: 'wrong-event',
    message: `Cursor documents no event ${code(event)}, and one unknown event makes it drop all of ${code(HOOKS)}.`,
    fix: "Remove it, or use Cursor's name for the event, such as `preToolUse`.",
    harmless: EVENT_NAME.test(event),
  };
}
