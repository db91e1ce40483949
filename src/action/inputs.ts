import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { FAIL_LEVELS, type FailLevel } from '../model/finding.ts';
import { code, list } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';

/** The inputs of action.yml, with absolute paths. */
export interface Inputs {
  mode: 'lint' | 'report';
  token: string;
  failOn: FailLevel;
  comment: boolean;
  directory: string;
  sarifFile: string | undefined;
}

export function readInputs(): Inputs {
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
  const directory = path.resolve(workspace, core.getInput('working-directory'));
  if (!fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `The input \`working-directory\` names ${code(directory)}, which is not a directory.`,
      'Give the `path` of the checkout step, or leave the input out.',
    );
  }
  const sarifFile = core.getInput('sarif-file');
  return {
    mode: choice('mode', ['lint', 'report']),
    token: core.getInput('github-token'),
    failOn: choice('fail-on', FAIL_LEVELS),
    comment: choice('comment', ['true', 'false']) === 'true',
    directory,
    sarifFile: sarifFile ? path.resolve(workspace, sarifFile) : undefined,
  };
}

/** The first choice is the default, as in action.yml; it also stands in for an expression that came out empty. */
function choice<const Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Choice {
  const value = core.getInput(name) || choices[0];
  const chosen = choices.find((candidate) => candidate === value.toLowerCase());
  if (chosen !== undefined) return chosen;
  throw new UserError(
    `The input ${code(name)} cannot be ${code(value)}.`,
    `Use ${list(choices.map(code), { joiner: 'or' })}.`,
  );
}
