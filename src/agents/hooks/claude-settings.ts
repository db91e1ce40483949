// Claude Code's settings file, which Copilot and Cursor read as well.
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { code, list } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { matchesAll, matchesExpression } from './dialect.ts';
import type { Setup, Switch } from './protocol.ts';
import type { Flaw, SettingsFormat } from './settings-entries.ts';
import { readSettingsFile, unlessSwitchedOff } from './settings-file.ts';

export const CLAUDE_SETTINGS = '.claude/settings.json';
export const CLAUDE_LOCAL_SETTINGS = '.claude/settings.local.json';

export const DISABLE_ALL_HOOKS: Switch = { keys: ['disableAllHooks'], off: true };

/** One of these settings with another type makes Claude Code drop the file. */
const SETTINGS_BY_TYPE = {
  object: ['permissions', 'env', 'enabledPlugins', 'sandbox', 'statusLine'],
  array: ['permissions.allow', 'permissions.ask', 'permissions.deny', 'permissions.additionalDirectories'],
  string: ['model', 'outputStyle', 'apiKeyHelper'],
  number: ['cleanupPeriodDays'],
  boolean: [
    'disableAllHooks',
    'includeCoAuthoredBy',
    'enableAllProjectMcpServers',
    'alwaysThinkingEnabled',
    'respectGitignore',
  ],
};

const FORMAT: SettingsFormat = {
  agent: 'claude-code',
  events: ['PreToolUse'],
  grouped: true,
  timeout: { key: 'timeout', unitMs: 1000, defaultMs: 600_000, mustBeNumber: true },
  dropsAll: { for: ['ungrouped', 'mistyped'] },
  flaws: (settings) => [...wrongTypes(settings), ...ineffectiveDenials(settings)],
  details: ({ args, onFailure }) => ({
    ...(Array.isArray(args) && { args: args.map(String) }),
    failClosed: onFailure === 'block',
  }),
};

export function readClaudeSettings(snapshot: Snapshot, start: string): Setup {
  const file = childOf(start, CLAUDE_SETTINGS);
  const setup = readSettingsFile(snapshot, file, start, FORMAT);
  return unlessSwitchedOff(setup, snapshot, [file, CLAUDE_LOCAL_SETTINGS], DISABLE_ALL_HOOKS);
}

/** Plain names match exactly. Anything else is an unanchored regular expression. */
export function claudeMatches(matcher: string | undefined, name: string): boolean {
  if (matchesAll(matcher)) return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((listed) => listed.trim() === name);
  return matchesExpression(matcher, name);
}

/** The team's hooks in Claude Code's settings, which Copilot and Cursor also run. */
export function borrowClaudeHooks(snapshot: Snapshot): Setup {
  const { hooks, faults } = readSettingsFile(snapshot, CLAUDE_SETTINGS, '', FORMAT);
  const usable = faults.some(({ cause }) => cause === 'invalid-json') ? [] : hooks;
  return {
    hooks: usable
      .filter(({ command }) => !command.includes(GUARD_PATH))
      .map((hook) => ({ ...hook, borrowed: true })),
    faults: [],
  };
}

function wrongTypes(settings: JsonObject): Flaw[] {
  const expected = Object.entries(SETTINGS_BY_TYPE).flatMap(([type, keys]) =>
    keys.map((key) => ({ key, type })),
  );
  return expected.flatMap(({ key, type }) => {
    const at = key.split('.');
    const value = at.reduce<unknown>(
      (parent, name) => (isJsonObject(parent) ? parent[name] : undefined),
      settings,
    );
    if (value === undefined || (Array.isArray(value) ? 'array' : typeof value) === type) return [];
    const message = `${code(key)} is not of type ${type}, so Claude Code runs none of this file's hooks.`;
    return [{ at, cause: 'invalid-setting', message, fix: `Correct or remove ${code(key)}.` }];
  });
}

function ineffectiveDenials({ permissions }: JsonObject): Flaw[] {
  const entries =
    isJsonObject(permissions) && Array.isArray(permissions.deny) ? permissions.deny.map(String) : [];
  const asEdit = (rule: string) => rule.replace(/^Write\(/, 'Edit(');
  const isCovered = (rule: string) =>
    [asEdit(rule), rule.replace(/^Write\(/, 'Read(')].some((other) => entries.includes(other));
  const ineffective = entries.filter((rule) => !isCovered(rule));
  const [first] = ineffective;
  if (first === undefined) return [];
  return [
    {
      at: ['permissions', 'deny', entries.indexOf(first)],
      cause: 'ineffective-deny',
      message: `Claude Code stops nothing for ${list(ineffective.map(code), { most: 3 })}: it checks writes against \`Edit(...)\` entries only.`,
      fix: `Write ${code(asEdit(first))}.`,
      harmless: true,
    },
  ];
}
