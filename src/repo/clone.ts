// What a clone lacks. An ordinary checkout answers from its `.git` directory, which saves starting git.
import fs from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git.ts';
import { remembered } from './remembered.ts';

const FILTER_SETTING = String.raw`^remote\..*\.partialclonefilter$`;
const MAY_HOLD_FILTER = /partialclone|\[include/i;

export function isShallow(git: Git): boolean {
  return remembered(git, 'shallow', () =>
    fs.existsSync(gitFile(git, 'config'))
      ? fs.existsSync(gitFile(git, 'shallow'))
      : git.ask(['rev-parse', '--is-shallow-repository']) === 'true',
  );
}

/** What a partial clone leaves out, such as `blob:none`, or "". Git would download whatever it is asked about. */
export function cloneFilter(git: Git): string {
  return remembered(git, 'filter', () => {
    const config = gitFile(git, 'config');
    if (fs.existsSync(config) && !MAY_HOLD_FILTER.test(fs.readFileSync(config, 'utf8'))) return '';
    return git.ask(['config', '--get-regexp', FILTER_SETTING]) ?? '';
  });
}

function gitFile({ directory }: Git, name: string): string {
  return join(directory, '.git', name);
}
