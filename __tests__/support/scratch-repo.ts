import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = path.join(PROJECT_ROOT, 'dist');
export const CLI = path.join(DIST, 'cli.js');

export type Files = Record<string, string | Buffer | { linkTo: string }>;

const made: string[] = [];

afterAll(() => {
  for (const directory of made) fs.rmSync(directory, { recursive: true, force: true });
});

/** An empty directory that is removed after the test file. */
export function scratchDirectory(): string {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-test-')));
  made.push(directory);
  return directory;
}

/** Nothing of the developer's own settings reaches a process under test. */
function cleanEnvironment(home: string) {
  return {
    PATH: [path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    HOME: home,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Test',
    GIT_AUTHOR_EMAIL: 'test@example.invalid',
    GIT_COMMITTER_NAME: 'Test',
    GIT_COMMITTER_EMAIL: 'test@example.invalid',
  };
}

/** A repository on disk, on branch main, with `files` as its first commit. Its path has a space. */
export class ScratchRepo {
  readonly root = path.join(scratchDirectory(), 'client repo');
  readonly env = cleanEnvironment(scratchDirectory());

  constructor(files: Files = {}, { git = true } = {}) {
    fs.mkdirSync(this.root);
    this.write(files);
    if (!git) return;
    this.git('init', '-q', '--template=', '-b', 'main');
    if (Object.keys(files).length > 0) this.commit('Start');
  }

  path(file: string): string {
    return path.join(this.root, file);
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  exists(file: string): boolean {
    return fs.existsSync(this.path(file));
  }

  write(files: Files): this {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
      if (typeof content === 'string' || Buffer.isBuffer(content)) fs.writeFileSync(this.path(file), content);
      else fs.symlinkSync(content.linkTo, this.path(file));
    }
    return this;
  }

  remove(file: string): this {
    fs.rmSync(this.path(file), { recursive: true });
    return this;
  }

  git(...args: string[]): string {
    return execFileSync('git', args, {
      cwd: this.root,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Commits everything and returns the commit's id. */
  commit(message: string, date?: string): string {
    this.git('add', '-A');
    const env = { ...this.env, ...(date && { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }) };
    execFileSync('git', ['commit', '-q', '--allow-empty', '-m', message], { cwd: this.root, env });
    return this.git('rev-parse', 'HEAD');
  }

  /** `options` go to `git clone`, which heeds `--depth` and `--filter` only for a URL. */
  clone(...options: string[]): ScratchRepo {
    const clone = new ScratchRepo({}, { git: false });
    clone.git('clone', '-q', ...options, `file://${this.root}`, '.');
    return clone;
  }

  /** Runs the built command line. */
  cli(args: string[], { cwd = '', input = '', env = {} } = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: this.path(cwd),
      env: { ...this.env, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
    return { status, stdout, stderr };
  }
}
