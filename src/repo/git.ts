import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { UserError } from '../model/user-error.ts';

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

const MAX_OUTPUT_BYTES = 1024 ** 3;

// A repository's config can name a file-system monitor, and linting must run none of its code.
const SAFE_OPTIONS = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false'];

/** Runs git in one directory. */
export class Git {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  /** Throws when git fails. */
  bytes(args: readonly string[], input?: string): Buffer {
    const result = this.spawn(args, input);
    if (result.status === 0) return result.stdout;
    throw new UserError(
      `git ${args[0] ?? ''} failed: ${causeOf(result)}`,
      'Check that `git status` works here.',
    );
  }

  /** Throws when git fails. */
  text(args: readonly string[], input?: string): string {
    return this.bytes(args, input).toString();
  }

  /** The fields of a command that is given `-z`. */
  fields(args: readonly string[], input?: string): string[] {
    return this.text(args, input).split('\0').slice(0, -1);
  }

  /** Trimmed output, or undefined when git says no or is not installed. */
  ask(args: readonly string[]): string | undefined {
    const { status, stdout } = this.spawn(args);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  /** Why a command fails, if it does. */
  failureOf(args: readonly string[]): string | undefined {
    const result = this.spawn(args);
    return result.status === 0 ? undefined : causeOf(result);
  }

  private spawn(args: readonly string[], input?: string) {
    return spawnSync('git', [...SAFE_OPTIONS, ...args], {
      cwd: this.directory,
      input,
      maxBuffer: MAX_OUTPUT_BYTES,
    });
  }
}

function causeOf({ error, stderr }: SpawnSyncReturns<Buffer>): string {
  if (!error) return stderr.toString().trim();
  return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'git is not on PATH' : error.message;
}
