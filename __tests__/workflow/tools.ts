import fs from 'node:fs';
import path from 'node:path';
import { PROJECT_ROOT } from '../support/scratch-repo.ts';

/** Where scripts/test-workflow.js installs them. */
const HOME = path.join(PROJECT_ROOT, '.tools/workflow');

export function program(name: string): string {
  return path.join(HOME, 'programs/bin', name);
}

/** `tidy` sees each key and value, as a reviver of JSON.parse does. */
export function publishedSchema(name: string, tidy?) {
  return JSON.parse(fs.readFileSync(path.join(HOME, name), 'utf8'), tidy);
}
