import { code } from '../../model/prose.ts';
import { findProgram, isProgram, scrubbedEnvironment, type Environment } from '../sandbox/environment.ts';
import { runProcess } from '../sandbox/run-process.ts';
import { withScratchDirectory } from '../sandbox/scratch.ts';
import { LIVE_AGENTS, type LiveAgentId } from './agents/index.ts';
import { lastWordsOf, type Client } from './driver.ts';
import type { LiveProblem } from './report.ts';

const VERSION_LIMIT_MS = 60_000;

const NAME_THE_PROGRAM = 'give the path of its own program with `--client`.';

/** The agent's program at the `given` absolute path, or else on the PATH. */
export async function findClient(
  agent: LiveAgentId,
  hostEnv: Environment,
  given?: string,
): Promise<Client | LiveProblem> {
  const { program, quiet } = LIVE_AGENTS[agent];
  const path = given ?? findProgram(program, hostEnv);
  if (path === undefined)
    return { message: `${code(program)} is not on PATH.`, fix: `Install it, or ${NAME_THE_PROGRAM}` };
  if (!isProgram(path))
    return { message: `${code(path)} is not a program.`, fix: 'Check the path after `--client`.' };

  const result = await withScratchDirectory((scratch) => {
    const { env, home } = scrubbedEnvironment(scratch, hostEnv);
    return runProcess(path, ['--version'], {
      cwd: home,
      env: { ...env, ...quiet },
      timeoutMs: VERSION_LIMIT_MS,
    });
  });
  const version = result.status === 0 ? /\d+\.\d+\.\d+/.exec(result.stdout)?.[0] : undefined;
  if (version) return { agent, path, version };
  return {
    message: `${code(path)} did not tell its version.${lastWordsOf(result)}`,
    fix: `If it is a version manager's shim, which needs your home directory, ${NAME_THE_PROGRAM}`,
  };
}
