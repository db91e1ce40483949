// A person's own files, outside the repository. They are only read.
import fs from 'node:fs';
import path from 'node:path';
import type { AgentId } from '../model/agent-id.ts';
import { manifestValue } from '../repo/manifest.ts';
import { Snapshot } from '../repo/snapshot.ts';
import { decodeText } from '../repo/text.ts';
import type { Environment } from './sandbox/environment.ts';

/** `variable` names a directory to use in place of the one in the home directory. */
const SETTINGS: Partial<Record<AgentId, { directory: string; file: string; variable?: string }>> = {
  'claude-code': { directory: '.claude', file: 'settings.json', variable: 'CLAUDE_CONFIG_DIR' },
  codex: { directory: '.codex', file: 'config.toml', variable: 'CODEX_HOME' },
  'gemini-cli': { directory: '.gemini', file: 'settings.json' },
};

export function personalSettingsFile(agent: AgentId, env: Environment): string | undefined {
  const settings = SETTINGS[agent];
  if (!settings) return undefined;
  const home = env.HOME ?? env.USERPROFILE;
  const directory =
    (settings.variable && env[settings.variable]) ?? (home && path.join(home, settings.directory));
  return directory ? path.join(directory, settings.file) : undefined;
}

/** The value under `keys` in a JSON or TOML file. */
export function valueIn(file: string, keys: readonly string[]): unknown {
  const name = path.basename(file);
  return manifestValue(Snapshot.of({ [name]: textOf(file) }), name, ...keys);
}

export function textOf(file: string): string {
  try {
    return decodeText(fs.readFileSync(file)).text;
  } catch {
    // What cannot be read has no effect on the agent either.
    return '';
  }
}
