// The silent failures of a single hook that show in its entry.
import { AGENT_NAMES } from '../../../model/agent-id.ts';
import { isJsonObject } from '../../../model/json.ts';
import { code, list } from '../../../model/prose.ts';
import { HOOK_PROTOCOLS } from '../index.ts';
import type { Fault } from '../protocol.ts';
import { commandLineOf, isGuard, PROJECT_VARIABLE } from '../scripts.ts';
import type { Inspection, Subject } from './inspection.ts';
import { SCRIPT_INSPECTIONS } from './script.ts';

/** No interpreter starts faster, so a shorter limit was meant in seconds. */
const LEAST_TIMEOUT_MS = 1000;

/** Names that show which agent a matcher was written for. Any other name may be that of a new or an MCP tool. */
const KNOWN_TOOL =
  /^(bash|shell|exec|exec_command|read|write|edit|multiedit|apply_patch|run_shell_command|write_file|read_file|replace)$/i;

/** What may stand around the guard's call without swallowing its reply. */
const CHANGE_OF_DIRECTORY = /^cd \S+ && /;
const EXIT_CODE = /(; exit 0| \|\| (true|exit \d))$/;
/** Node, after a version manager if need be. */
const NODE_CALL = /^(?!echo|true).*\bnode(\.exe)?"? ./;
const SHELL_OPERATOR = /[|;&<>#]/;

/** Codex's regular expressions have no look-around. */
const LOOK_AROUND = /\(\?<?[=!]/;

const deadMatcher: Inspection = ({ hook, agent }) => {
  const protocol = HOOK_PROTOCOLS[agent];
  const { matcher } = hook;
  if (!matcher || hook.event === 'beforeShellExecution') return undefined;
  if (agent === 'codex' && LOOK_AROUND.test(matcher)) {
    const message = `Codex knows no look-ahead or look-behind, so the matcher ${code(matcher)} selects nothing.`;
    return { cause: 'matcher', message, fix: 'List the tools by name.', fatal: true };
  }
  if (protocol.tools.some((name) => protocol.selects(hook, { name, input: {} }))) return undefined;
  const names = matcher.split(/[|,]/).map((name) => /\w+/.exec(name)?.[0] ?? '');
  const isWholeServer = /^mcp__[a-z\d-]+(_[a-z\d-]+)*$/i.test(matcher);
  if (!isWholeServer && isExpression(matcher) && !names.every((name) => KNOWN_TOOL.test(name)))
    return undefined;
  return {
    cause: 'matcher',
    message: `The matcher ${code(matcher)} selects no tool of ${AGENT_NAMES[agent]}, so this hook never runs.`,
    fix: isWholeServer
      ? `Write ${code(`${matcher}__.*`)}.`
      : `Match its tools by name, in this letter case: ${list(protocol.tools.map(code))}.`,
    fatal: true,
  };
};

const ignoredArguments: Inspection = ({ hook, agent }) => {
  const ignoresThem = agent === 'codex' || (agent === 'copilot' && hook.borrowed);
  if (!ignoresThem || !isJsonObject(hook.definition) || !('args' in hook.definition)) return undefined;
  const effect = hook.borrowed ? ', and blocks each call on which that fails' : '';
  return {
    cause: 'ignored-args',
    message: `${AGENT_NAMES[agent]} ignores \`args\`, so it runs ${code(hook.command)} alone${effect}.`,
    fix: 'Write the whole command line in `command`.',
    fatal: !hook.borrowed,
  };
};

const alteredEntry: Inspection = ({ hook, agent }) => {
  if (agent === 'opencode' || !isGuard(hook)) return undefined;
  const call = commandLineOf(hook).replace(CHANGE_OF_DIRECTORY, '').replace(EXIT_CODE, '');
  if (NODE_CALL.test(call) && !SHELL_OPERATOR.test(call)) return undefined;
  return {
    cause: 'altered-entry',
    message: `${code(commandLineOf(hook))} does not simply run the guard, so its reply may never arrive.`,
    fix: 'Run `agents-init sync`.',
    fatal: true,
  };
};

const inBackground: Inspection = ({ hook }) => {
  if (!isGuard(hook) || !isJsonObject(hook.definition) || hook.definition.async !== true) return undefined;
  return {
    cause: 'background',
    message: 'With `async`, the call goes ahead before this hook replies.',
    fix: 'Remove `async`.',
    fatal: true,
  };
};

const unsetVariable: Inspection = ({ hook, agent }) => {
  const { variables } = HOOK_PROTOCOLS[agent];
  const unset = [...hook.command.matchAll(PROJECT_VARIABLE)].find(
    ([whole, name = '']) => !whole.includes(':-') && !variables.includes(name),
  );
  const hasFallback = /:-|\|\||\bif\b|\[ |_DIR=/.test(hook.command);
  if (!unset || hasFallback || hook.env?.[unset[1] ?? '']) return undefined;
  return {
    cause: 'unset-variable',
    message: `${AGENT_NAMES[agent]} does not set ${code(unset[1] ?? '')}, so this hook's script is not found.`,
    fix: `Use ${code(variables[0] ? `$${variables[0]}` : '"$(git rev-parse --show-toplevel)"')}.`,
    fatal: true,
  };
};

const powerShellVariable: Inspection = ({ hook: { command, definition }, agent }) => {
  const isPowerShell =
    agent === 'claude-code' && isJsonObject(definition) && definition.shell === 'powershell';
  if (!isPowerShell || !command.includes('$CLAUDE_PROJECT_DIR')) return undefined;
  return {
    cause: 'unset-variable',
    message: "In PowerShell, `$CLAUDE_PROJECT_DIR` is empty, so this hook's script is not found.",
    fix: 'Write `$env:CLAUDE_PROJECT_DIR`.',
    fatal: false,
  };
};

const shortTimeout: Inspection = ({ hook, agent }) => {
  if (agent !== 'gemini-cli' || hook.timeoutMs >= LEAST_TIMEOUT_MS) return undefined;
  return {
    cause: 'timeout',
    message: `Gemini CLI counts \`timeout\` in milliseconds, so this hook is cut off after ${hook.timeoutMs} ms and the call goes ahead.`,
    fix: `Write ${code(`"timeout": ${hook.timeoutMs * 1000}`)}.`,
    fatal: true,
  };
};

const INSPECTIONS = [
  deadMatcher,
  ignoredArguments,
  alteredEntry,
  inBackground,
  unsetVariable,
  shortTimeout,
  powerShellVariable,
  ...SCRIPT_INSPECTIONS,
];

/** The gravest fault of a hook. */
export function faultOfHook(subject: Subject): Fault | undefined {
  const { file, line, column } = subject.hook;
  // What else is wrong with a borrowed hook is reported for Claude Code.
  for (const inspect of subject.hook.borrowed ? [ignoredArguments] : INSPECTIONS) {
    const found = inspect(subject);
    if (found) return { file, line, column, ...found, hooks: [subject.hook] };
  }
  return undefined;
}

function isExpression(matcher: string): boolean {
  try {
    return Boolean(new RegExp(matcher));
  } catch {
    return false;
  }
}
