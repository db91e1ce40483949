// Claude Code's settings file, which Copilot and Cursor read as well.
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { GUARD_PATH } from '../../model/layout.ts';
import { code, list } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { matchesAll, matchesExpression } from './dialect.ts';
import type { Fault, Setup } from './protocol.ts';
import { numberOr, readSettingsFile, type Flaw, type SettingsFormat } from './settings-file.ts';

export const CLAUDE_SETTINGS = '.claude/settings.json';
export const CLAUDE_LOCAL_SETTINGS = '.claude/settings.local.json';

/** One setting of another type makes Claude Code drop the file. */
const SETTING_TYPES: [key: string, type: string][] = [
  ['permissions', 'object'],
  ['permissions.allow', 'array'],
  ['permissions.ask', 'array'],
  ['permissions.deny', 'array'],
  ['env', 'object'],
  ['model', 'string'],
  ['disableAllHooks', 'boolean'],
];

const FORMAT: SettingsFormat = {
  agent: 'claude-code',
  events: ['PreToolUse'],
  grouped: true,
  flaws: (settings) => [
    ...wrongTypes(settings),
    ...ineffectiveDenials(settings),
    ...(settings.disableAllHooks === true ? [switchedOff(CLAUDE_SETTINGS)] : []),
  ],
  details: ({ args, timeout, onFailure }) => ({
    ...(Array.isArray(args) && { args: args.map(String) }),
    timeoutMs: numberOr(timeout, 600) * 1000,
    failClosed: onFailure === 'block',
  }),
};

export function readClaudeSettings(snapshot: Snapshot, start: string): Setup {
  const { hooks, faults } = readSettingsFile(snapshot, childOf(start, CLAUDE_SETTINGS), start, FORMAT);
  if (hooks.length === 0 || manifestValue(snapshot, CLAUDE_LOCAL_SETTINGS, 'disableAllHooks') !== true)
    return { hooks, faults };
  const place = { file: CLAUDE_LOCAL_SETTINGS, line: 1, column: 1 };
  return { hooks, faults: [...faults, { ...place, ...switchedOff(place.file), fatal: true, hooks }] };
}

/** Plain names match exactly. Anything else is an unanchored regular expression. */
export function claudeMatches(matcher: string | undefined, name: string): boolean {
  if (matchesAll(matcher)) return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((listed) => listed.trim() === name);
  return matchesExpression(matcher, name);
}

/** The team's hooks in Claude Code's settings, which Copilot and Cursor also run, and whether those are off. */
export function borrowClaudeHooks(snapshot: Snapshot): Setup & { off: Fault | undefined } {
  const { hooks, faults } = readSettingsFile(snapshot, CLAUDE_SETTINGS, '', FORMAT);
  const usable = faults.some(({ cause }) => cause === 'invalid-json') ? [] : hooks;
  return {
    hooks: usable
      .filter(({ command }) => !command.includes(GUARD_PATH))
      .map((hook) => ({ ...hook, borrowed: true })),
    faults: [],
    off: faults.find(({ cause }) => cause === 'switched-off'),
  };
}

function wrongTypes(settings: JsonObject): Flaw[] {
  return SETTING_TYPES.flatMap(([key, type]) => {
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

function switchedOff(file: string): Flaw {
  return {
    at: ['disableAllHooks'],
    cause: 'switched-off',
    message: `\`disableAllHooks\` in ${code(file)} switches every hook off.`,
    fix: 'Remove that setting.',
  };
}
