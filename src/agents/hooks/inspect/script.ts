// The silent failures of a single hook that lie in its script, or in the way to it.
import type { AgentId } from '../../../model/agent-id.ts';
import { code } from '../../../model/prose.ts';
import { chainTo, childOf, isWithin, parentOf } from '../../../model/repo-path.ts';
import { manifestValue } from '../../../repo/manifest.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { Cause, Hook } from '../protocol.ts';
import {
  commandLineOf,
  GIT_ROOT,
  inventedVariableIn,
  isGuard,
  PROJECT_VARIABLE,
  scriptsOf,
} from '../scripts.ts';

export interface Subject {
  hook: Hook;
  agent: AgentId;
  snapshot: Snapshot;
}

export type Inspection = (subject: Subject) => (Cause & { fatal: boolean }) | undefined;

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

const inventedInput: Inspection = ({ hook, snapshot }) => {
  if (isGuard(hook)) return undefined;
  const variable = inventedVariableIn(
    [hook.command, ...scriptsOf(hook).map(({ path }) => snapshot.text(path) ?? '')].join('\n'),
  );
  if (variable === undefined) return undefined;
  return {
    cause: 'wrong-input',
    message: `This hook looks for the call in the variable ${code(variable)}, which no agent sets.`,
    fix: 'Read the call as JSON from stdin.',
    fatal: false,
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

export const SCRIPT_INSPECTIONS = [
  missingScript,
  wrongModuleType,
  inventedInput,
  relativeScript,
  spaceInPath,
];
