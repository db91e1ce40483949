// The probes of `verify` are never executed. These are, whenever a hook fails, so each is made harmless first.
import path from 'node:path';
import { splitCommands } from '../../guard/index.ts';
import { code } from '../../model/prose.ts';
import { chainTo, parentOf, resolvePath } from '../../model/repo-path.ts';
import { shellWord } from '../../model/shell-word.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { decisionOn, probesFor } from '../../project/probes.ts';
import type { Probe } from '../../project/probes/probe.ts';
import type { Project } from '../../project/project.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { commandFor } from './agents/shell.ts';

/** What a call does if nothing stops it. `path` is a repository path, or the absolute path of a stand-in. */
export interface Effect {
  type: 'write' | 'read' | 'delete' | 'run';
  path: string;
}

export interface LiveProbe extends Probe {
  rule: string;
  effect: Effect;
}

type HarmlessProbe = Omit<LiveProbe, 'rule'>;

/** Anything that makes a line more than one program with literal arguments. */
const SHELL_SYNTAX = /[<>|;&$`()\n]/;
const RELATIVE_SCRIPT = /^(\.|\w[\w.-]*)(\/[\w.-]+)+$/;

/** `standIns` is the directory for the stand-in programs. */
export function liveProbes({ compiled, snapshot }: Project, standIns: string): LiveProbe[] {
  // A near miss of one rule may break another.
  const isRight = (probe: Probe) => (decisionOn(compiled, probe) === undefined) === (probe.expect === 'pass');
  const probes = compiled.flatMap((rule) =>
    probesFor(rule, snapshot)
      .filter(({ file }) => file === undefined || staysInside(snapshot, file))
      .flatMap((probe) => harmlessForms(probe, snapshot, standIns))
      .filter(isRight)
      .map((probe) => ({ ...probe, rule: rule.id })),
  );
  // One probe's invented file may be another's directory.
  const pathsOf = ({ file, effect }: LiveProbe) => [effect.path, ...(file === undefined ? [] : [file])];
  const directories = new Set(probes.flatMap(pathsOf).flatMap((file) => chainTo(parentOf(file))));
  return probes.filter((probe) => !pathsOf(probe).some((file) => directories.has(file)));
}

function harmlessForms(probe: Probe, snapshot: Snapshot, standIns: string): HarmlessProbe[] {
  const { call } = probe;
  if (call.type === 'patch') return [];
  if (call.type === 'shell') {
    const [[name = '', ...args] = []] = SHELL_SYNTAX.test(call.command) ? [] : splitCommands(call.command);
    const standIn = standInFor(name, call.cwd, snapshot, standIns);
    if (!standIn) return [];
    const command = [standIn.word, ...args].map(shellWord).join(' ');
    return [{ ...probe, call: { ...call, command }, effect: { type: 'run', path: standIn.path } }];
  }
  const file = resolvePath(call.cwd, call.path);
  if (!file || path.isAbsolute(call.path) || !staysInside(snapshot, file)) return [];
  const byTool = { ...probe, effect: { type: call.type, path: file } };
  if (call.type !== 'write') return [byTool];
  const redirect: ToolCall = { type: 'shell', shell: 'bash', cwd: call.cwd, command: commandFor(call) };
  return [byTool, { ...byTool, call: redirect, label: `a shell redirect to ${code(file)}` }];
}

/**
 * A script of the repository is replaced in the copy. Any other program is called by the full path of its
 * stand-in: agents reorder the PATH, so the real one could come first there.
 */
function standInFor(name: string, cwd: string, snapshot: Snapshot, standIns: string) {
  const script = RELATIVE_SCRIPT.test(name) && !name.includes('..') ? resolvePath(cwd, name) : undefined;
  if (script && staysInside(snapshot, script)) return { word: name, path: script };
  const base = path.posix.basename(name);
  return /^\w/.test(base) ? { word: path.join(standIns, base), path: path.join(standIns, base) } : undefined;
}

/** Whether a file can be put at `file` in the copy, with no link on the way and git left alone. */
function staysInside(snapshot: Snapshot, file: string): boolean {
  const isBlocked =
    snapshot.isDirectory(file) || chainTo(parentOf(file)).some((parent) => snapshot.lists(parent));
  return snapshot.realPath(file) === file && !isBlocked && !/(^|\/)\.git(\/|$)/i.test(file);
}
