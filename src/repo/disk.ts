import fs from 'node:fs';
import { messageOf, UserError } from '../model/user-error.ts';

export function lstat(root: string, file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(`${root}/${file}`, { throwIfNoEntry: false });
  } catch {
    // Paths come from prose, so some are too long or pass through a file.
    return undefined;
  }
}

export function readFile(root: string, file: string): Buffer {
  try {
    return fs.readFileSync(`${root}/${file}`);
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`, 'Check its permissions and try again.');
  }
}
