import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from '../model/user-error.ts';

/** A file that ships in the agents-init package, by its path from the package's root. */
export function packageFile(file: string): string {
  // This module runs from src/, dist/ or a chunk, so its depth in the package varies.
  let directory = path.dirname(fileURLToPath(import.meta.url));
  while (!fs.existsSync(path.join(directory, 'templates')) && directory !== path.dirname(directory)) {
    directory = path.dirname(directory);
  }
  const absolute = path.join(directory, file);
  if (!fs.existsSync(absolute)) {
    throw new UserError(`This copy of agents-init lacks ${file}.`, 'Install it again.');
  }
  return fs.readFileSync(absolute, 'utf8').replaceAll('\r\n', '\n');
}
