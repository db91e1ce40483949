import { join } from 'node:path';
import { POLICY_PATH } from '../../model/layout.ts';
import { parsePolicy, type Policy } from '../../model/policy.ts';
import { UserError } from '../../model/user-error.ts';
import { readTextFile } from '../world/read-file.ts';

export function loadPolicy(root: string): Policy {
  const text = readTextFile(join(root, POLICY_PATH));
  if (text === undefined)
    throw new UserError(
      `${POLICY_PATH} is missing or unreadable.`,
      'Run `npx agents-init sync` to rebuild it.',
    );
  return parsePolicy(text);
}
