import type { Cause } from '../agents/hooks/protocol.ts';
import { GUARD_PATH, POLICY_PATH } from '../model/layout.ts';
import { parsePolicy, type Policy } from '../model/policy.ts';
import { code } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';
import { textDigest } from '../repo/digest.ts';
import { perSnapshot } from '../repo/per-snapshot.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { decodeText } from '../repo/text.ts';

/** The policy and the guard that `sync` left in the repository. */
export interface Installation {
  /** Absent when it is missing or unreadable. */
  policy?: Policy;
  /** Why the guard cannot be relied on. */
  fault?: Cause & { file: string };
}

const RESTORE = 'Run `agents-init sync` to restore it.';

/** Undefined where `sync` has never run. A guard from an earlier release is fine while it is intact. */
export const installationOf = perSnapshot((snapshot: Snapshot): Installation | undefined => {
  const [policyText, guard] = [snapshot.localText(POLICY_PATH), snapshot.localText(GUARD_PATH)];
  if (policyText === undefined && guard === undefined) return undefined;
  if (policyText === undefined) return { fault: missing(POLICY_PATH, 'policy-broken') };
  // Node reads both as UTF-8, whatever they were saved as.
  const wide = [POLICY_PATH, GUARD_PATH].find((file) => isUtf16(snapshot.localBytes(file)));
  if (wide) {
    const message = `${code(wide)} is saved as UTF-16, so the guard cannot run.`;
    return { fault: { file: wide, cause: 'encoding', message, fix: RESTORE } };
  }
  try {
    const policy = parsePolicy(policyText);
    if (guard === undefined) return { policy, fault: missing(GUARD_PATH, 'guard-missing') };
    if (textDigest(guard) === policy.guard.sha256) return { policy };
    const message = `${code(GUARD_PATH)} has been changed: its digest is not the one in ${code(POLICY_PATH)}.`;
    return { policy, fault: { file: GUARD_PATH, cause: 'guard-edited', message, fix: RESTORE } };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { fault: { file: POLICY_PATH, cause: 'policy-broken', message: error.message, fix: error.fix } };
  }
});

function missing(file: string, cause: string) {
  return { file, cause, message: `${code(file)} is missing.`, fix: RESTORE };
}

function isUtf16(bytes: Buffer | undefined): boolean {
  return bytes !== undefined && decodeText(bytes.subarray(0, 2)).encoding.startsWith('utf-16');
}
