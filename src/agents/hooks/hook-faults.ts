// The silent failures of a single hook that show in its text.
import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { isJsonObject } from '../../model/json.ts';
import { code, list } from '../../model/prose.ts';
import { chainTo, childOf, isWithin, parentOf } from '../../model/repo-path.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { HOOK_PROTOCOLS } from './index.ts';
import type { Cause, Fault, Hook } from './protocol.ts';
import { commandLineOf, GIT_ROOT, isGuard, PROJECT_VARIABLE, scriptsOf } from './scripts.ts';

interface Subject {
  hook: Hook;
  agent: AgentId;
  snapshot: Snapshot;
}

type Inspection = (subject: Subject) => (Cause & { fatal: boolean }) | undefined;

/** No interpreter starts faster, so a shorter limit was meant in seconds. */
const LEAST_TIMEOUT_MS = 1000;

/** Names that show which agent a matcher was written for. Any other name may be that of a new or an MCP tool. */
const KNOWN_TOOL =
  /^(bash|shell|exec|exec_command|read|write|edit|multiedit|apply_patch|run_shell_command|write_file|read_file|replace)$/i;

const deadMatcher: Inspection = ({ hook, agent }) => {
  const protocol = HOOK_PROTOCOLS[agent];
  const { matcher } = hook;
  if (!matcher || hook.event === 'beforeShellExecution') return undefined;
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
  if (agent !== 'codex' || !isJsonObject(hook.definition) || !('args' in hook.definition)) return undefined;
  return {
    cause: 'ignored-args',
    message: `Codex ignores \`args\`, so it runs ${code(hook.command)} alone.`,
    fix: 'Write the whole command line in `command`.',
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

const shortTimeout: Inspection = ({ hook, agent }) => {
  if (agent !== 'gemini-cli' || hook.timeoutMs >= LEAST_TIMEOUT_MS) return undefined;
  return {
    cause: 'timeout',
    message: `Gemini CLI counts \`timeout\` in milliseconds, so this hook is cut off after ${hook.timeoutMs} ms and the call goes ahead.`,
    fix: `Write ${code(`"timeout": ${hook.timeoutMs * 1000}`)}.`,
    fatal: true,
  };
};

const missingScript: Inspection = ({ hook, snapshot }) => {
  const isElsewhere = (path: string) =>
    snapshot.isIgnored(path) ||
    path.includes('node_modules/') ||
    snapshot.realPath(path) === undefined ||
    snapshot.submodules.some((submodule) => isWithin(path, submodule));
  const missing = scriptsOf(hook).find(
    ({ path, unconditional }) => unconditional && !snapshot.exists(path) && !isElsewhere(path),
  );
  if (!missing) return undefined;
  return {
    cause: 'missing-script',
    message: `This hook runs ${code(missing.path)}, which does not exist, so ${hook.failClosed ? 'every call that it matches is blocked' : 'every call goes ahead unchecked'}.`,
    fix: isGuard(hook) ? 'Run `agents-init sync`.' : 'Correct the path, or remove the hook.',
    fatal: true,
  };
};

const wrongModuleType: Inspection = ({ hook, snapshot }) => {
  const crashes = (path: string) => {
    const manifests = chainTo(parentOf(path)).map((directory) => childOf(directory, 'package.json'));
    const manifest = manifests.findLast((file) => snapshot.isFile(file));
    const text = snapshot.text(path) ?? '';
    const isCommonJs = /^(const|let|var) .*= require\(/m.test(text) && !text.includes('createRequire');
    return isCommonJs && manifest !== undefined && manifestValue(snapshot, manifest, 'type') === 'module';
  };
  if (!/\bnode\b/.test(hook.command)) return undefined;
  const script = scriptsOf(hook).find(({ path }) => path.endsWith('.js') && crashes(path));
  if (!script) return undefined;
  return {
    cause: 'crashes',
    message: `${code(script.path)} calls \`require\` in a package of \`"type": "module"\`, so it crashes on every call.`,
    fix: 'Rename it to end in `.cjs`.',
    fatal: true,
  };
};

const relativeScript: Inspection = ({ hook, agent }) => {
  const script = scriptsOf(hook).find(({ relative }) => relative);
  if (!script || (agent !== 'claude-code' && agent !== 'codex')) return undefined;
  const [when, root] =
    agent === 'codex'
      ? ['when Codex starts in a subdirectory', '$(git rev-parse --show-toplevel)']
      : ['after the agent changes directory', '$CLAUDE_PROJECT_DIR'];
  return {
    cause: 'relative-script',
    message: `This hook finds ${code(script.path)} by a relative path, so it stops working ${when}.`,
    fix: `Write ${code(`"${root}/${script.path}"`)}.`,
    fatal: false,
  };
};

const spaceInPath: Inspection = ({ hook, agent }) => {
  if (hook.args) return undefined;
  const marked = hook.command
    .replace(GIT_ROOT, '\0')
    .replace(/\$(GEMINI|CLAUDE)_PROJECT_DIR/g, '\0\0')
    .replace(PROJECT_VARIABLE, '\0');
  const quotes = /"(?:\\.|[^"\\])*"|'[^']*'/g;
  const isPasted = agent === 'gemini-cli';
  const breaks = isPasted
    ? marked.match(quotes)?.some((quoted) => quoted.includes('\0\0'))
    : /(^|\s)\0/.test(marked.replace(quotes, '_'));
  if (!breaks) return undefined;
  return {
    cause: 'space-in-path',
    message: `${code(commandLineOf(hook))} fails wherever the repository's path has a space.`,
    fix: isPasted ? 'Take the quotes away: Gemini CLI adds its own.' : 'Put the path in double quotes.',
    fatal: false,
  };
};

const INSPECTIONS = [
  deadMatcher,
  ignoredArguments,
  inBackground,
  unsetVariable,
  shortTimeout,
  missingScript,
  wrongModuleType,
  relativeScript,
  spaceInPath,
];

/** The gravest fault of a hook. */
export function faultOfHook(subject: Subject): Fault | undefined {
  const { file, line, column } = subject.hook;
  for (const inspect of INSPECTIONS) {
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
