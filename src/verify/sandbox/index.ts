import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../model/user-error.ts';
import type { Project } from '../../project/project.ts';
import { copyFiles } from './copy-files.ts';
import { findProgram, scrubbedEnvironment, type Environment } from './environment.ts';
import { runProcess } from './run-process.ts';
import { withScratchDirectory, writeFile } from './scratch.ts';

const GIT_TIMEOUT_MS = 300_000;

const GIT_CONFIG = `[user]
name = agents-init
email = agents-init@example.invalid
[gc]
auto = 0
[maintenance]
auto = false
`;

export interface SandboxOptions {
  /** The root of the user's repository, which is only read. */
  root: string;
  /** The user's environment. Only its PATH gets through. */
  hostEnv: Environment;
  /** The name of the copy's directory, if not that of the original. */
  name?: string;
}

/** A throwaway copy of a repository: one commit on the base branch, no remotes, no ignored files, no secrets. */
export interface Sandbox {
  root: string;
  branch: string;
  /** For whatever runs in the copy. */
  env: Environment;
  /** Runs git in the copy, and throws if it fails. */
  git(...args: string[]): Promise<string>;
}

/** The copy is removed when `work` ends, and after Ctrl-C. */
export function withSandbox<T>(
  project: Project,
  { root: original, hostEnv, name = path.basename(original) }: SandboxOptions,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  return withScratchDirectory(async (scratch) => {
    const root = path.join(scratch, 'copy', name);
    fs.mkdirSync(root, { recursive: true });
    const { env, home } = scrubbedEnvironment(scratch, hostEnv);
    writeFile(home, '.gitconfig', GIT_CONFIG);
    const branch = project.config.baseBranch ?? 'main';
    const sandbox: Sandbox = { root, branch, env, git: (...args) => runGit(args, root, env) };
    await copyFiles(project, original, root);
    if (findProgram('git', env)) await commitAll(sandbox);
    return work(sandbox);
  });
}

async function commitAll(sandbox: Sandbox): Promise<void> {
  await sandbox.git('init', '--quiet', '--template=', `--initial-branch=${sandbox.branch}`);
  await sandbox.git('-c', 'core.compression=0', 'add', '--all', '--force');
  await sandbox.git('commit', '--quiet', '--allow-empty', '--message=Throwaway copy');
}

async function runGit(args: readonly string[], cwd: string, env: Environment): Promise<string> {
  const result = await runProcess('git', args, { cwd, env, timeoutMs: GIT_TIMEOUT_MS });
  if (result.status === 0) return result.stdout.trim();
  throw new UserError(
    `git failed in the throwaway copy: ${result.startError ?? result.stderr.trim()}`,
    'Check that git 2.28 or later is on PATH and that the temporary directory has room.',
  );
}
