// Everything that keeps a hook from working and that shows without running it, each cause once.
import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import { choosePackages, isCopiedTree } from '../agents/hooks/install/packages.ts';
import { pluginLoadFaults } from '../agents/hooks/plugins/index.ts';
import type { Fault } from '../agents/hooks/protocol.ts';
import { commandLineOf, isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup, settingsDirectories } from '../agents/hooks/setup.ts';
import { isUntracked, whyUnshared } from '../agents/hooks/unshared.ts';
import { AGENT_IDS, AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import { CONFIG_PATH, GUARD_PATH, POLICY_PATH } from '../model/layout.ts';
import { matchesPattern } from '../model/path-pattern.ts';
import { code, count, list } from '../model/prose.ts';
import { childOf } from '../model/repo-path.ts';
import { backingOf, isBacked, toolsMissed } from './backing.ts';
import { installationOf } from './installation.ts';
import type { Project } from './project.ts';

export type HookFault = Omit<Fault, 'hooks'> & { subject: string };

const SYNC = 'Run `agents-init sync`.';

/** What is wrong with the guard, its policy and its entries. */
export function guardFaults(project: Project): HookFault[] {
  const installation = installationOf(project.snapshot);
  if (!installation) return [];
  const { fault } = installation;
  const ofEntries = project.config.agents.flatMap((agent) => entryFaults(project, agent));
  return [
    ...(fault ? [{ ...topOf(fault.file), ...fault, fatal: true }] : ignoredFiles(project)),
    ...ofEntries,
  ];
}

function ignoredFiles({ snapshot }: Project): HookFault[] {
  const file = [GUARD_PATH, POLICY_PATH].find((path) => isUntracked(snapshot, path));
  if (file === undefined) return [];
  const message = `git ignores ${code(file)}, so the guard works on this machine only.`;
  const fix = `Commit it with ${code(`git add --force ${file}`)}.`;
  return [{ ...topOf(file), cause: 'ignored', message, fix, fatal: false }];
}

/** What is wrong with the settings files and the hooks in them, whichever agents are configured. */
export async function settingsFaults({ snapshot, config }: Project): Promise<HookFault[]> {
  const isOwn = (directory: string) =>
    !isCopiedTree(directory) && !config.ignore.some((pattern) => matchesPattern(pattern, directory));
  const faults = AGENT_IDS.flatMap((agent) =>
    settingsDirectories(snapshot, agent)
      .filter((directory) => directory === '' || isOwn(directory))
      .flatMap((directory) => hookSetup(snapshot, agent, directory).faults)
      // Claude Code's hooks matter to another agent only where the team uses that one.
      .filter(({ hooks }) => config.agents.includes(agent) || !hooks.some(({ borrowed }) => borrowed)),
  );
  const unloadable = await pluginLoadFaults(snapshot);
  // What else is wrong with such a plugin can wait until it loads.
  const isMoot = ({ file }: Fault) => unloadable.some(({ plugin }) => plugin === file);
  const isGuardMissing = installationOf(snapshot)?.fault?.cause === 'guard-missing';
  const byPlace = new Map<string, HookFault>();
  for (const { hooks, ...fault } of [...faults.filter((one) => !isMoot(one)), ...unloadable]) {
    const [hook] = hooks;
    const isPersonal =
      isUntracked(snapshot, snapshot.realPath(fault.file) ?? fault.file) && !hooks.some(isGuard);
    if (isPersonal || (isGuardMissing && fault.cause === 'missing-script' && hooks.some(isGuard))) continue;
    const subject = hook?.line === fault.line ? commandLineOf(hook) : fault.file;
    byPlace.set(`${fault.file}:${fault.line}:${fault.column}:${fault.cause}`, { ...fault, subject });
  }
  return [...byPlace.values()];
}

/** What is wrong with the guard's entries for one agent, beyond the faults of its settings files. */
export function entryFaults(project: Project, agent: AgentId): HookFault[] {
  const { snapshot } = project;
  const { file } = HOOK_PROTOCOLS[agent];
  const { hooks, active, faults } = hookSetup(snapshot, agent);
  if (!hooks.some(isGuard)) {
    // An entry that is there and cannot be read has a fault of its own.
    const hidesGuard = (fault: Fault) =>
      fault.fatal && fault.hooks.length === 0 && snapshot.localText(fault.file)?.includes(GUARD_PATH);
    return faults.some(hidesGuard) ? [] : notRegistered(project, agent);
  }
  const guards = active.filter(isGuard);
  const [guard] = guards;
  if (!guard) return [];

  const place = { file: guard.file, line: guard.line, column: guard.column, subject: guard.file };
  const missed = new Set(project.compiled.flatMap((rule) => toolsMissed(snapshot, rule, agent, guards)));
  if (missed.size > 0) {
    const message = `The guard's matcher leaves out ${list([...missed].map(code))}, so ${AGENT_NAMES[agent]} can break a rule that way.`;
    return [{ ...place, cause: 'matcher', message, fix: SYNC, fatal: true }];
  }
  const unshared = whyUnshared(snapshot, snapshot.realPath(file) ?? file);
  return unshared ? [{ ...place, ...unshared, fatal: false }] : packageFaults(project, agent);
}

function notRegistered(project: Project, agent: AgentId): HookFault[] {
  const { snapshot, compiled } = project;
  const unbacked = compiled.filter(({ id }) => !isBacked(backingOf(project, id, agent)));
  if (unbacked.length === 0) return [];
  const { file } = HOOK_PROTOCOLS[agent];
  const unshared = whyUnshared(snapshot, file);
  return [
    {
      ...topOf([file, CONFIG_PATH].find((path) => snapshot.isFile(path)) ?? POLICY_PATH),
      subject: file,
      cause: 'not-registered',
      message: `The guard is not registered in ${code(file)}, so nothing holds ${AGENT_NAMES[agent]} to ${count(unbacked.length, 'rule')}.${unshared ? ` ${unshared.message}` : ''}`,
      fix: unshared ? `${SYNC} ${unshared.fix}` : SYNC,
      fatal: true,
    },
  ];
}

function packageFaults({ snapshot, config }: Project, agent: AgentId): HookFault[] {
  const { file, perPackage } = HOOK_PROTOCOLS[agent];
  const lacksGuard = (directory: string) => {
    const real = snapshot.realPath(childOf(directory, file));
    return (
      real !== undefined &&
      !isUntracked(snapshot, real) &&
      !hookSetup(snapshot, agent, directory).hooks.some(isGuard)
    );
  };
  const lacking = perPackage ? choosePackages(snapshot, config).chosen.filter(lacksGuard) : [];
  if (lacking.length === 0) return [];
  const message = `Started in ${list(lacking.map(code), { joiner: 'or', most: 3 })}, ${AGENT_NAMES[agent]} runs without the guard, since it reads ${code(file)} only from there.`;
  return [{ ...topOf(file), cause: 'package-not-registered', message, fix: SYNC, fatal: false }];
}

function topOf(file: string) {
  return { file, line: 1, column: 1, subject: file };
}
