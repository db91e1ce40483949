import { registerGuard } from '../../src/agents/hooks/registration.ts';
import { formatJson } from '../../src/model/json.ts';
import { CONFIG_PATH, GUARD_PATH, POLICY_PATH } from '../../src/model/layout.ts';
import { READER_EDITION } from '../../src/model/policy.ts';
import { textDigest } from '../../src/repo/digest.ts';
import { projectOf } from './project.ts';

export const CLAUDE = '.claude/settings.json';
export const CODEX = '.codex/hooks.json';
export const GEMINI = '.gemini/settings.json';
export const OPENCODE_PLUGIN = '.opencode/plugins/agents-init.js';

/** The fields with which a hook refuses a call in Claude Code and Codex. */
export const DENY = {
  hookEventName: 'PreToolUse',
  permissionDecision: 'deny',
  permissionDecisionReason: 'no',
};

export const nestedReply = (fields: object) => JSON.stringify({ hookSpecificOutput: fields });

export const MIGRATIONS = {
  'AGENTS.md': '## Never\n\n- Never change existing files in `db/migrations/`.\n',
  'db/migrations/001_init.sql': 'SELECT 1;\n',
};

/** Settings with one hook, in the shape that Claude Code, Codex and Gemini CLI share. */
export function settingsWith(handler: string | object, matcher?: string, event = 'PreToolUse', rest = {}) {
  const hook = { type: 'command', ...(typeof handler === 'string' ? { command: handler } : handler) };
  return formatJson({ ...rest, hooks: { [event]: [{ matcher, hooks: [hook] }] } });
}

/** `files` with the guard installed and registered. The guard's text is a stand-in unless one is given. */
export function guarded(files, config = {}, guard = '// guard\n') {
  const configured = { ...files, [CONFIG_PATH]: formatJson(config) };
  const project = projectOf(configured);
  const policy = {
    version: 1,
    reader: READER_EDITION,
    guard: { sha256: textDigest(guard) },
    rules: project.compiled,
  };
  const { changes } = registerGuard(project.snapshot, project.config, project.compiled);
  return {
    ...configured,
    [GUARD_PATH]: guard,
    [POLICY_PATH]: formatJson(policy),
    ...Object.fromEntries(changes.map((change) => [change.path, change.text])),
  };
}
