// The silent failures of a single hook that lie in its script, or in the way to it.
import { code } from '../../../model/prose.ts';
import { chainTo, childOf, parentOf } from '../../../model/repo-path.ts';
import { manifestValue } from '../../../repo/manifest.ts';
import { inventedVariableIn, ownSourceOf } from '../script-source.ts';
import { commandLineOf, GIT_ROOT, isGuard, mayExist, PROJECT_VARIABLE, scriptsOf } from '../scripts.ts';
import type { Inspection } from './inspection.ts';
import { wrongDialect } from './slips.ts';

const missingScript: Inspection = ({ hook, snapshot }) => {
  const missing = scriptsOf(hook).find(
    ({ path, unconditional }) => unconditional && !snapshot.exists(path) && !mayExist(snapshot, path),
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
  const variable = inventedVariableIn(ownSourceOf(hook, snapshot));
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

const rootOfSubmodule: Inspection = ({ hook, agent, snapshot }) => {
  const [submodule] = snapshot.submodules;
  const asksGit =
    hook.command.includes('$(git rev-parse --show-') && !hook.command.includes('CLAUDE_PROJECT_DIR');
  if (agent !== 'claude-code' || submodule === undefined || !asksGit) return undefined;
  if (scriptsOf(hook).length === 0) return undefined;
  return {
    cause: 'relative-script',
    message: `This hook asks git for the root, so it stops working after the agent changes into ${code(submodule)}.`,
    fix: 'Use `$CLAUDE_PROJECT_DIR`.',
    fatal: false,
  };
};

/** Marks for a path that the shell expands, and for one that Gemini CLI pastes in. */
const [EXPANDED, PASTED] = ['\0', '\0\0'];
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/g;

const spaceInPath: Inspection = ({ hook, agent }) => {
  if (hook.args) return undefined;
  const marked = hook.command
    .replace(GIT_ROOT, EXPANDED)
    .replace(/\$(GEMINI|CLAUDE)_PROJECT_DIR/g, PASTED)
    .replace(PROJECT_VARIABLE, EXPANDED);
  const isPasted = agent === 'gemini-cli';
  const bareWords = marked.replace(QUOTED, '_').split(/\s/);
  const breaks = isPasted
    ? marked.match(QUOTED)?.some((quoted) => quoted.includes(PASTED))
    : bareWords.some((word) => word.startsWith(EXPANDED));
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
  wrongDialect,
  relativeScript,
  rootOfSubmodule,
  spaceInPath,
];
