import type { ToolCall } from '../model/tool-call.ts';
import { runPowerShell } from './powershell/index.ts';
import { launch } from './programs/index.ts';
import { applyAgentPatch } from './programs/files/patch.ts';
import { runBash } from './shell/interpreter.ts';
import { Process } from './trace/process.ts';
import { Trace, type Engine } from './trace/trace.ts';
import type { WatchedPatterns } from './trace/watchlist.ts';
import { absolutePath, tidyPath } from './world/paths.ts';
import type { World } from './world/world.ts';

const ENGINE: Engine = { launch, bash: runBash, powershell: runPowerShell };

/** Follows `calls` without running any part of them. A relative `cwd` starts at the root. */
export function traceCalls(calls: readonly ToolCall[], world: World, watched: WatchedPatterns): Trace {
  const trace = new Trace(world, ENGINE, watched);
  trace.step(calls.length);
  for (const call of calls) {
    follow(call, Process.agent(trace, tidyPath(absolutePath(world, world.checkouts[0].root, call.cwd))));
  }
  return trace;
}

function follow(call: ToolCall, agent: Process): void {
  if (call.type === 'shell') ENGINE[call.shell](agent, call.command);
  else if (call.type === 'patch') applyAgentPatch(agent, call.text);
  else if (call.type === 'read') agent.readNamed(call.path);
  else if (call.type === 'delete') agent.remove(call.path, true);
  else agent.write(call.searchesByName ? findByName(agent, call.path) : call.path);
}

function findByName(agent: Process, path: string): string {
  if (agent.kind(path)) return path;
  return (
    agent.trace.watchlist.filesUnder('write', agent.resolve('.')).find((file) => file.endsWith(`/${path}`)) ??
    path
  );
}
