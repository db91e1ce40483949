// What keeps the rules or the hooks from working on this machine only. The person's settings are only read.
import fs from 'node:fs';
import path from 'node:path';
import { CLAUDE_LOCAL_SETTINGS } from '../agents/hooks/claude-settings.ts';
import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import type { Cause } from '../agents/hooks/protocol.ts';
import { isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { isJsonObject } from '../model/json.ts';
import { ROOT_INSTRUCTIONS } from '../model/layout.ts';
import { code } from '../model/prose.ts';
import type { Project } from '../project/project.ts';
import { manifestValue } from '../repo/manifest.ts';
import { Snapshot } from '../repo/snapshot.ts';
import { decodeText } from '../repo/text.ts';
import { findProgram, type Environment } from './sandbox/environment.ts';

export interface Machine {
  root: string;
  hostEnv: Environment;
}

export interface LocalCause extends Cause {
  /** What it takes away. An approval that is still to be given takes nothing away for good. */
  loses: 'hooks' | 'instructions' | 'nothing';
}

/** A personal settings file: its directory by variable and by default, its name, and the value that switches hooks off. */
const SWITCHES: Partial<
  Record<AgentId, { variable: string; directory: string; file: string; keys: string[]; off: boolean }>
> = {
  'claude-code': {
    variable: 'CLAUDE_CONFIG_DIR',
    directory: '.claude',
    file: 'settings.json',
    keys: ['disableAllHooks'],
    off: true,
  },
  codex: {
    variable: 'CODEX_HOME',
    directory: '.codex',
    file: 'config.toml',
    keys: ['features', 'hooks'],
    off: false,
  },
  'gemini-cli': {
    variable: '',
    directory: '.gemini',
    file: 'settings.json',
    keys: ['hooksConfig', 'enabled'],
    off: false,
  },
};

export function localCauses(project: Project, agent: AgentId, machine: Machine): LocalCause[] {
  const { hooks } = hookSetup(project.snapshot, agent);
  const causes = [
    hooks.some(isGuard) && nodeMissing(machine),
    hooks.length > 0 && switchedOff(project, agent, machine),
    agent === 'claude-code' && personalInstructions(project, machine),
    agent === 'codex' && hooks.length > 0 && codexUntrusted(machine),
  ];
  return causes.flatMap((cause) => cause || []);
}

function nodeMissing({ hostEnv }: Machine): LocalCause | undefined {
  if (findProgram('node', hostEnv)) return undefined;
  return {
    cause: 'node-missing',
    message: '`node` is not on PATH, so the guard cannot start.',
    fix: 'Install Node 20 or later.',
    loses: 'hooks',
  };
}

function switchedOff({ snapshot }: Project, agent: AgentId, machine: Machine): LocalCause | undefined {
  const setting = SWITCHES[agent];
  if (!setting) return undefined;
  // The nearest file that has the setting decides.
  const inProject = agent === 'claude-code' ? [CLAUDE_LOCAL_SETTINGS, HOOK_PROTOCOLS[agent].file] : [];
  const files = [...inProject.map((file) => path.join(machine.root, file)), personalSettings(agent, machine)];
  const file = files.find((candidate) => valueIn(candidate, setting.keys) !== undefined);
  if (file === undefined || valueIn(file, setting.keys) !== setting.off) return undefined;
  const shown = inProject.find((local) => path.join(machine.root, local) === file) ?? file;
  if (snapshot.lists(shown)) return undefined;
  return {
    cause: 'switched-off',
    message: `On this machine, ${code(setting.keys.join('.'))} in ${code(shown)} switches off every hook of ${AGENT_NAMES[agent]}.`,
    fix: 'Remove that setting.',
    loses: 'hooks',
  };
}

/** One CLAUDE.md in or above the start directory makes Claude Code skip every AGENTS.md. */
function personalInstructions({ snapshot }: Project, { root }: Machine): LocalCause | undefined {
  const isBridged = ['CLAUDE.md', '.claude/CLAUDE.md'].some((file) => snapshot.isFile(file));
  if (isBridged || !snapshot.isFile(ROOT_INSTRUCTIONS)) return undefined;
  const files = ancestorsOf(root).flatMap((directory) =>
    ['CLAUDE.local.md', 'CLAUDE.md'].map((name) => path.join(directory, name)),
  );
  const found = files.filter(
    (file) =>
      textOf(file)
        .replace(/<!--[^]*?-->/g, '')
        .trim() !== '',
  );
  const imports = (file: string) =>
    path.dirname(file) === root && /(^|\s)@(\.\/)?AGENTS\.md/.test(textOf(file));
  if (found[0] === undefined || found.some(imports)) return undefined;
  return {
    cause: 'personal-instructions',
    message: `On this machine, ${code(path.relative(root, found[0]))} makes Claude Code skip every AGENTS.md, so it is not told the rules.`,
    fix: `Put the line \`@AGENTS.md\` into ${code(path.dirname(found[0]) === root ? path.basename(found[0]) : 'CLAUDE.local.md')}, or remove the file that hides it.`,
    loses: 'instructions',
  };
}

function codexUntrusted(machine: Machine): LocalCause | undefined {
  const file = personalSettings('codex', machine);
  // A linked worktree has the trust of its main checkout.
  const isWorktree = textOf(path.join(machine.root, '.git')) !== '';
  if (isWorktree || textOf(file) === '') return undefined;
  const approvals = valueIn(file, ['hooks', 'state']);
  const isApproved = Object.keys(isJsonObject(approvals) ? approvals : {}).some((key) =>
    key.startsWith(path.join(machine.root, '.codex')),
  );
  if (isApproved) return undefined;
  return {
    cause: 'not-approved',
    message:
      "On this machine, Codex has not approved this repository's hooks, and `codex exec` skips them in silence.",
    fix: 'Start `codex` here once, trust the project and approve the hook.',
    loses: 'nothing',
  };
}

function personalSettings(agent: AgentId, { hostEnv }: Machine): string {
  const { variable = '', directory = '', file = '' } = SWITCHES[agent] ?? {};
  const home = hostEnv.HOME ?? hostEnv.USERPROFILE;
  const base = hostEnv[variable] ?? (home && path.join(home, directory));
  return base ? path.join(base, file) : '';
}

function valueIn(file: string, keys: string[]): unknown {
  const name = `settings${path.extname(file)}`;
  return manifestValue(Snapshot.of({ [name]: textOf(file) }), name, ...keys);
}

function textOf(file: string): string {
  try {
    return decodeText(fs.readFileSync(file)).text;
  } catch {
    // What cannot be read has no effect on the agent either.
    return '';
  }
}

function ancestorsOf(directory: string): string[] {
  const parent = path.dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestorsOf(parent)];
}
