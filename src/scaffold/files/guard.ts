import { isDeepStrictEqual } from 'node:util';
import { formatJson, parseJsonObject } from '../../model/json.ts';
import { GUARD_PATH, POLICY_PATH } from '../../model/layout.ts';
import { POLICY_VERSION, READER_EDITION, versionFor, type Policy } from '../../model/policy.ts';
import { UserError } from '../../model/user-error.ts';
import type { Project } from '../../project/project.ts';
import { textDigest } from '../../repo/digest.ts';
import { decodeText } from '../../repo/text.ts';
import { packageFile } from '../package-files.ts';
import type { Plan } from '../plan.ts';

/** The guard, and the policy that it reads. */
export function planGuard(plan: Plan, { config, compiled }: Project): void {
  const guard = packageFile('dist/guard.cjs');
  planPolicy(plan, {
    version: versionFor(compiled),
    reader: READER_EDITION,
    guard: { sha256: textDigest(guard) },
    baseBranch: config.baseBranch,
    rules: [...compiled],
  });
  plan.add({ path: GUARD_PATH, text: guard, asPlainUtf8: true });
}

function planPolicy(plan: Plan, policy: Policy): void {
  const { text: storedText, encoding } = decodeText(plan.after.localBytes(POLICY_PATH) ?? Buffer.of());
  // A missing or corrupt policy is what sync repairs.
  const stored = parseJsonObject(storedText);
  if (typeof stored?.version === 'number' && stored.version > POLICY_VERSION) {
    throw new UserError(`${POLICY_PATH} was written by a later release.`, 'Upgrade agents-init.');
  }
  const text = formatJson(policy);
  // Compared as data, so a team's formatter may lay the file out as it likes.
  const isCurrent = encoding.startsWith('utf-8') && isDeepStrictEqual(stored, JSON.parse(text));
  if (!isCurrent) plan.add({ path: POLICY_PATH, text, asPlainUtf8: true });
}
