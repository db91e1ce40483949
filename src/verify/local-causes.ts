// What keeps the rules or the hooks from working on this machine only.
import fs from 'node:fs';
import path from 'node:path';
import { CLAUDE_LOCAL_SETTINGS } from '../agents/hooks/claude-settings.ts';
import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import type { Cause, Hook } from '../agents/hooks/protocol.ts';
import { isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { isJsonObject } from '../model/json.ts';
import { GUARD_PATH, POLICY_PATH, ROOT_INSTRUCTIONS } from '../model/layout.ts';
import { code, list } from '../model/prose.ts';
import { parentOf } from '../model/repo-path.ts';
import type { Project } from '../project/project.ts';
import { personalSettingsFile, textOf, valueIn } from './personal-settings.ts';
import { findProgram, type Environment } from './sandbox/environment.ts';

export interface Machine {
  root: string;
  hostEnv: Environment;
}

export interface LocalCause extends Cause {
  /** What it takes away. An approval that is still to be given takes nothing away for good. */
  loses: 'hooks' | 'instructions' | 'nothing';
}

const HTML_COMMENT = /<!--[^]*?-->/g;
const IMPORT = /(^|\s)@(\.\/)?AGENTS\.md/;

export function localCauses(project: Project, agent: AgentId, machine: Machine): LocalCause[] {
  const { hooks } = hookSetup(project.snapshot, agent);
  const causes = [
    hooks.some(isGuard) && nodeMissing(machine),
    notCheckedOut(project, hooks, machine),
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

/** In a sparse clone, the snapshot has files that the disk has not. */
function notCheckedOut(
  { snapshot }: Project,
  hooks: readonly Hook[],
  { root }: Machine,
): LocalCause | undefined {
  const inRoot = hooks.filter(({ directory }) => directory === '');
  const needed = inRoot.flatMap((hook) => (isGuard(hook) ? [hook.file, GUARD_PATH, POLICY_PATH] : hook.file));
  const absent = needed.filter((file) => snapshot.isFile(file) && !fs.existsSync(path.join(root, file)));
  if (absent.length === 0) return undefined;
  const directories = [...new Set(absent.map(parentOf))];
  return {
    cause: 'not-checked-out',
    message: `This sparse clone leaves out ${list(directories.map(code))}, so the hook does not work here.`,
    fix: `Run ${code(`git sparse-checkout add ${directories.join(' ')}`)}.`,
    loses: 'hooks',
  };
}

function switchedOff(
  { snapshot }: Project,
  agent: AgentId,
  { root, hostEnv }: Machine,
): LocalCause | undefined {
  const { file: shared, offSwitch: setting } = HOOK_PROTOCOLS[agent];
  if (!setting) return undefined;
  const inProject = agent === 'claude-code' ? [CLAUDE_LOCAL_SETTINGS, shared] : [];
  const valueOf = (file: string) => valueIn(path.resolve(root, file), setting.keys);
  // The nearest file that has the setting decides.
  const deciding = [...inProject, personalSettingsFile(agent, hostEnv) ?? []]
    .flat()
    .find((file) => valueOf(file) !== undefined);
  if (deciding === undefined || valueOf(deciding) !== setting.off) return undefined;
  // A file of the team's has a fault of its own.
  if (snapshot.lists(deciding)) return undefined;
  return {
    cause: 'switched-off',
    message: `On this machine, ${code(setting.keys.join('.'))} in ${code(deciding)} switches off every hook of ${AGENT_NAMES[agent]}.`,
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
  const found = files.filter((file) => textOf(file).replace(HTML_COMMENT, '').trim() !== '');
  const isInRoot = (file: string) => path.dirname(file) === root;
  const [hiding] = found;
  if (hiding === undefined || found.some((file) => isInRoot(file) && IMPORT.test(textOf(file))))
    return undefined;
  const importer = isInRoot(hiding) ? path.basename(hiding) : 'CLAUDE.local.md';
  return {
    cause: 'personal-instructions',
    message: `On this machine, ${code(path.relative(root, hiding))} makes Claude Code skip every AGENTS.md, so it is not told the rules.`,
    fix: `Put the line \`@AGENTS.md\` into ${code(importer)}, or remove the file that hides it.`,
    loses: 'instructions',
  };
}

function codexUntrusted(machine: Machine): LocalCause | undefined {
  const file = personalSettingsFile('codex', machine.hostEnv);
  // A linked worktree has the trust of its main checkout.
  const isWorktree = textOf(path.join(machine.root, '.git')) !== '';
  if (isWorktree || file === undefined || textOf(file) === '') return undefined;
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

function ancestorsOf(directory: string): string[] {
  const parent = path.dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestorsOf(parent)];
}
