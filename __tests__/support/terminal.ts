import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';

export const KEY = {
  enter: '\r',
  up: '\u001B[A',
  down: '\u001B[B',
  space: ' ',
  ctrlC: '\u0003',
  ctrlD: '\u0004',
};

// Python's standard library has a pseudo-terminal, where Node would need a native add-on.
const RELAY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])) & 255)';

/** A Node program in a real pseudo-terminal. */
export class Terminal {
  raw = '';
  readonly exited: Promise<number>;
  private readonly child;
  private seen = 0;
  private onOutput = () => {};

  constructor(args: string[], { cwd, env }) {
    this.child = spawn(
      'python3',
      ['-c', RELAY, 'sh', '-c', 'stty rows 50 cols 160; exec "$@"', 'sh', process.execPath, ...args],
      {
        cwd,
        env: { TERM: 'xterm-256color', PYENV_ROOT: process.env.PYENV_ROOT, ...env },
      },
    );
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.raw += text;
        this.onOutput();
      });
    }
    this.exited = new Promise((resolve) => this.child.on('close', resolve));
  }

  get screen(): string {
    return stripVTControlCharacters(this.raw);
  }

  /** Resolves once `text` appears after whatever was last waited for. */
  async waitFor(text: string): Promise<void> {
    const appeared = new Promise<boolean>((resolve) => {
      this.onOutput = () => {
        const at = this.screen.indexOf(text, this.seen);
        if (at < 0) return;
        this.seen = at + text.length;
        this.onOutput = () => {};
        resolve(true);
      };
      this.onOutput();
    });
    if (await Promise.race([appeared, this.exited.then(() => false)])) return;
    throw new Error(`The program ended without showing "${text}":\n${this.screen}`);
  }

  type(...keys: string[]): void {
    this.child.stdin.write(keys.join(''));
  }

  async answer(question: string, ...keys: string[]): Promise<void> {
    await this.waitFor(question);
    this.type(...keys, KEY.enter);
  }
}
