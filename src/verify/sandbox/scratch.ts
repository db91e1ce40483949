import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withCleanUp } from './clean-up.ts';

/** Gives `work` an empty directory, and removes it afterwards, after Ctrl-C too. */
export function withScratchDirectory<T>(work: (directory: string) => Promise<T>): Promise<T> {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'agents-init-')));
  return withCleanUp(
    () => fs.rmSync(directory, { recursive: true, force: true, maxRetries: 5 }),
    () => work(directory),
  );
}

export function writeFile(directory: string, file: string, content: string | Buffer, mode?: number): void {
  const target = path.join(directory, file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, content, { mode });
}
