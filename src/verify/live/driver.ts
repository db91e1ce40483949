import path from 'node:path';
import { code } from '../../model/prose.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { scrubbedEnvironment, type Environment } from '../sandbox/environment.ts';
import { runProcess, type ProcessResult } from '../sandbox/run-process.ts';
import { withScratchDirectory, writeFile } from '../sandbox/scratch.ts';
import { LIVE_AGENTS, type LiveAgentId } from './agents/index.ts';
import type { Permissions } from './agents/live-agent.ts';
import { withModelServer } from './model-server.ts';
import { ScriptedModel, type Script } from './script.ts';

const START_LIMIT_MS = 90_000;
const CALL_LIMIT_MS = 5000;

/** Some agents hand the model a hook's reason with no words of their own. */
const GUARD_REFUSAL = /(Never|Ask first) rule \S+ \(|agents-init (could not check|guard did not run)/;

export interface Client {
  agent: LiveAgentId;
  /** The full path of the program. */
  path: string;
  version: string;
}

export interface Session {
  client: Client;
  /** The absolute root of a repository that may be changed: the calls are really made. */
  root: string;
  /** The repository path in which the agent starts. */
  start: string;
  /** Each `cwd` is a repository path. */
  calls: readonly ToolCall[];
  /** Only its PATH gets through. */
  hostEnv: Environment;
  permissions?: Permissions;
  /** Called just before each call is made. What it returns is called as soon as the result is in. */
  watch?: (index: number) => (result: CallResult) => void;
}

export interface CallResult {
  /** What the model was told. */
  output: string;
  /** Whether that is the agent's wording for a call that a hook or a deny rule stopped. */
  refused: boolean;
}

export interface Recording {
  /** The text of each request. The first holds what the agent loads at start-up. */
  requests: string[];
  /** One for each call, as far as the agent got. */
  results: CallResult[];
  /** Why the agent did not get to the end of the script. */
  problem?: string;
}

/** Starts a real agent once, with a scratch home and a dummy key, and has a scripted model make the calls. */
export async function driveAgent(session: Session): Promise<Recording> {
  const { protocol } = LIVE_AGENTS[session.client.agent];
  const results: CallResult[] = [];
  const model = new ScriptedModel(protocol, (tools) => play(session, tools, results));
  const ending = await withModelServer(
    protocol.endpoint,
    (request) => model.answer(request),
    (url) => runClient(session, url),
  );
  const { requests, finished } = model;
  return { requests, results, ...(!finished && { problem: problemOf(ending, requests.length > 0) }) };
}

function* play(session: Session, tools: string[], results: CallResult[]): Script {
  const agent = LIVE_AGENTS[session.client.agent];
  const context = { start: path.join(session.root, session.start), tools };
  for (const [index, call] of session.calls.entries()) {
    const onResult = session.watch?.(index);
    let result = { output: '', refused: false };
    for (const native of agent.translate(absolute(call, session.root), context)) {
      const output = yield native;
      result = { output, refused: agent.refusal.test(output) || GUARD_REFUSAL.test(output) };
      if (result.refused) break;
    }
    results.push(result);
    onResult?.(result);
  }
}

function absolute(call: ToolCall, root: string): ToolCall {
  const cwd = path.join(root, call.cwd);
  return 'path' in call ? { ...call, cwd, path: path.resolve(cwd, call.path) } : { ...call, cwd };
}

function runClient(session: Session, url: string): Promise<ProcessResult> {
  const { client, root, permissions = 'tools' } = session;
  const agent = LIVE_AGENTS[client.agent];
  const launch = agent.launch({ url, root, permissions, version: client.version });
  const cwd = path.join(root, session.start);
  return withScratchDirectory((scratch) => {
    const { env, home } = scrubbedEnvironment(scratch, session.hostEnv);
    for (const [file, text] of Object.entries(launch.home)) writeFile(home, file, text);
    return runProcess(client.path, launch.args, {
      cwd,
      env: { ...env, PWD: cwd, SHELL: '/bin/bash', NO_COLOR: '1', ...agent.quiet, ...launch.env },
      timeoutMs: START_LIMIT_MS + CALL_LIMIT_MS * session.calls.length,
    });
  });
}

function problemOf(result: ProcessResult, spoke: boolean): string {
  const ending = result.timedOut ? 'ran into the time limit' : `ended (exit ${result.status ?? 'by signal'})`;
  const when = spoke
    ? 'before the end of the script'
    : 'without a request that the scripted model understands';
  return `It ${ending} ${when}.${lastWordsOf(result)}`;
}

/** A sentence to append, or nothing when the process said nothing. */
export function lastWordsOf({ startError, stdout, stderr }: ProcessResult): string {
  const lastLines = (startError ?? (stderr.trim() || stdout.trim())).split('\n').slice(-3).join(' ');
  return lastLines && ` Its last words: ${code(lastLines.slice(-300))}`;
}
