// Agent settings in a repository can name a real model, hold keys and start servers. The copy gets none of that.
import fs from 'node:fs';
import path from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser';
import * as toml from 'smol-toml';
import { isJsonObject } from '../../model/json.ts';
import { matchesPattern } from '../../model/path-pattern.ts';
import { childOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

/** The keys to take out, by pattern from any directory. Mistakes in the rest stay, since they can switch hooks off. */
const UNSAFE_KEYS: Record<string, string> = {
  '.claude/settings{,.local}.json': `env apiKeyHelper awsAuthRefresh awsCredentialExport gcpAuthRefresh
    otelHeadersHelper forceLoginMethod statusLine enabledPlugins extraKnownMarketplaces sandbox`,
  '.codex/config.toml': `model model_provider model_providers openai_base_url chatgpt_base_url profile profiles
    mcp_servers plugins notify otel analytics feedback shell_environment_policy`,
  '.codex/hooks.json': '',
  '.gemini/settings.json': `mcpServers mcp model security telemetry privacy general agents
    tools.sandbox tools.discoveryCommand tools.callCommand`,
  '.github/hooks/*.json': '',
  '.github/copilot/settings{,.local}.json': 'model enabledPlugins extraKnownMarketplaces',
  'opencode.{json,jsonc}': `model small_model provider providers enabled_providers disabled_providers agent mode
    mcp plugin plugins lsp formatter share autoupdate`,
};

/** These only start servers or add tools. */
const LEFT_OUT = ['.mcp.json', '.github/{mcp.json,lsp.json,extensions}', '.opencode/{tool,tools}'];

/** Those that are no pre-tool hook are left out too. */
const PLUGINS = '**/.opencode/{plugin,plugins}/*.{js,ts}';

/** Often ignored by git, yet they decide what an agent on this machine loads. */
const PERSONAL_FILES = [
  ...['CLAUDE.md', 'CLAUDE.local.md', 'GEMINI.md', 'AGENTS.override.md', 'opencode.json', 'opencode.jsonc'],
  ...['.claude/settings.json', '.claude/settings.local.json', '.codex/config.toml', '.gemini/settings.json'],
];

/** Hooks of other events may install, format or test, and have no part in a refusal. */
const PRE_TOOL_EVENT = /^(preToolUse|BeforeTool)$/i;

/** The ignored files in `directories` that an agent on this machine would read. */
export function personalFiles(
  snapshot: Snapshot,
  directories: readonly string[],
): { path: string; text: string }[] {
  return directories
    .flatMap((directory) => PERSONAL_FILES.map((name) => childOf(directory, name)))
    .flatMap((path) => {
      const text = snapshot.exists(path) ? undefined : snapshot.localText(path);
      return text === undefined ? [] : { path, text: disarmed(path, text) };
    });
}

/** Rewrites the settings in the copy at `root`. */
export function disarmSettings(snapshot: Snapshot, root: string): void {
  for (const file of hiddenFiles(snapshot)) {
    const target = path.join(root, file);
    if (isLeftOut(snapshot, file)) fs.rmSync(target, { force: true });
    else if (unsafeKeysOf(file) && snapshot.isFile(file)) {
      fs.writeFileSync(target, disarmed(file, fs.readFileSync(target, 'utf8')));
    }
  }
}

/** Every file that could be a setting, by the path under which an agent finds it: `.claude` may be a link. */
function hiddenFiles(snapshot: Snapshot): string[] {
  return snapshot.files
    .filter((file) => /(^|\/)(\.|opencode\.)/.test(file))
    .flatMap((file) => {
      const real = snapshot.isDirectory(file) && snapshot.realPath(file);
      return real ? snapshot.filesUnder(real).map((inside) => file + inside.slice(real.length)) : file;
    });
}

function isLeftOut(snapshot: Snapshot, file: string): boolean {
  if (matchesPattern(PLUGINS, file)) return !snapshot.text(file)?.includes('execute.before');
  return LEFT_OUT.some((pattern) => matchesPattern(`**/${pattern}`, file));
}

function unsafeKeysOf(file: string): string[][] | undefined {
  const [, keys] =
    Object.entries(UNSAFE_KEYS).find(([pattern]) => matchesPattern(`**/${pattern}`, file)) ?? [];
  return keys?.split(/\s+/).map((key) => key.split('.'));
}

function disarmed(file: string, text: string): string {
  const keys = unsafeKeysOf(file);
  if (!keys) return text;
  if (!file.endsWith('.toml')) return withoutKeys(text, keys);
  try {
    return toml.stringify(JSON.parse(withoutKeys(JSON.stringify(toml.parse(text)), keys)));
  } catch {
    // Codex cannot read it either, and says so.
    return text;
  }
}

function withoutKeys(json: string, keys: readonly string[][]): string {
  const settings: unknown = parse(json);
  const valueAt = (key: readonly string[]) =>
    key.reduce((value, name) => (isJsonObject(value) ? value[name] : undefined), settings);
  const hooks = valueAt(['hooks']);
  const otherEvents = Object.entries(isJsonObject(hooks) ? hooks : {})
    .filter(([event, entries]) => Array.isArray(entries) && !PRE_TOOL_EVENT.test(event))
    .map(([event]) => ({ key: ['hooks', event], value: [] }));
  const removals = keys.filter((key) => valueAt(key) !== undefined).map((key) => ({ key, value: undefined }));
  return [...removals, ...otherEvents].reduce(
    (text, { key, value }) => applyEdits(text, modify(text, key, value, {})),
    json,
  );
}
