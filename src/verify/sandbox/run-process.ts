import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { withCleanUp } from './clean-up.ts';
import type { Environment } from './environment.ts';
import { endProcessGroup, endProcessTree } from './process-tree.ts';

const MAX_OUTPUT_CHARACTERS = 1024 * 1024;

/** How long a background child may hold the pipes open after the process has ended. */
const DRAIN_MS = 1000;

export interface ProcessOptions {
  cwd: string;
  /** All that the process gets. */
  env: Environment;
  timeoutMs: number;
  input?: string;
}

export interface ProcessResult {
  /** Undefined when the process was ended by a signal or did not start. */
  status: number | undefined;
  stdout: string;
  stderr: string;
  timedOut: boolean;
  startError?: string;
}

/** Runs a program without a shell. It and its children end at the time limit, and when we are interrupted. */
export function runProcess(
  command: string,
  args: readonly string[],
  { cwd, env, timeoutMs, input = '' }: ProcessOptions,
): Promise<ProcessResult> {
  const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32' });
  // A process need not read its input.
  child.stdin.on('error', () => undefined).end(input);
  return withCleanUp(
    () => endIfRunning(child),
    () => resultOf(child, timeoutMs),
  );
}

function resultOf(child: ChildProcessWithoutNullStreams, timeoutMs: number): Promise<ProcessResult> {
  const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
  let timedOut = false;
  let timer = setTimeout(() => {
    timedOut = true;
    endIfRunning(child);
  }, timeoutMs);

  return new Promise((resolve) => {
    const finish = (outcome: Pick<ProcessResult, 'status' | 'startError'>) => {
      clearTimeout(timer);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      resolve({ ...outcome, stdout: stdout(), stderr: stderr(), timedOut });
    };
    child.on('error', (error) => finish({ status: undefined, startError: error.message }));
    child.on('close', (status) => finish({ status: status ?? undefined }));
    child.on('exit', (status) => {
      if (child.pid !== undefined) endProcessGroup(child.pid);
      clearTimeout(timer);
      timer = setTimeout(() => finish({ status: status ?? undefined }), DRAIN_MS);
    });
  });
}

function endIfRunning({ pid, exitCode, signalCode }: ChildProcessWithoutNullStreams): void {
  if (pid !== undefined && exitCode === null && signalCode === null) endProcessTree(pid);
}

function collect(stream: Readable): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    if (text.length < MAX_OUTPUT_CHARACTERS) text += chunk;
  });
  return () => text;
}
