// A record that `verify` saw a team's own hooks stop a rule. It holds until the rule, an entry or a script changes.
import * as z from 'zod';
import { filesOf } from '../agents/hooks/script-source.ts';
import { isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import { AGENT_IDS, type AgentId } from '../model/agent-id.ts';
import { formatJson, isJsonObject } from '../model/json.ts';
import { PROOFS_PATH } from '../model/layout.ts';
import type { PolicyRule } from '../model/policy.ts';
import { sha256, textDigest } from '../repo/digest.ts';
import { perSnapshot } from '../repo/per-snapshot.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { readVersionedJson } from './versioned-json.ts';

const PROOFS_VERSION = 1;

/** Built on first use, as most repositories have no proofs. */
function proofsSchema() {
  const digests = z.object({ rule: z.string(), registration: z.string(), scripts: z.string() });
  const proof = z.object({ rule: z.string(), agent: z.enum(AGENT_IDS), sha256: digests });
  return z.object({ version: z.literal(PROOFS_VERSION), proofs: z.array(proof) });
}

export type Proof = z.output<ReturnType<typeof proofsSchema>>['proofs'][number];

export const readProofs = perSnapshot((snapshot: Snapshot): Proof[] => {
  const bytes = snapshot.bytes(PROOFS_PATH);
  return bytes ? readVersionedJson(PROOFS_PATH, bytes, proofsSchema(), PROOFS_VERSION).proofs : [];
});

export function formatProofs(proofs: readonly Proof[]): string {
  const key = ({ rule, agent }: Proof) => `${rule} ${agent}`;
  return formatJson({
    version: PROOFS_VERSION,
    proofs: proofs.toSorted((a, b) => (key(a) < key(b) ? -1 : 1)),
  });
}

/** The proof that would be recorded now. */
export function proofFor(snapshot: Snapshot, rule: PolicyRule, agent: AgentId): Proof {
  const cache = hookDigests(snapshot);
  const ofHooks = cache.get(agent) ?? digestHooks(snapshot, agent);
  cache.set(agent, ofHooks);
  return {
    rule: rule.id,
    agent,
    sha256: { rule: dataDigest([rule.tier, rule.directory, rule.restrictions]), ...ofHooks },
  };
}

/** Undefined without a record. Otherwise the parts that have changed since: none, for a proof that holds. */
export function changesSinceProof(
  snapshot: Snapshot,
  rule: PolicyRule,
  agent: AgentId,
): string[] | undefined {
  const recorded = readProofs(snapshot).find((proof) => proof.rule === rule.id && proof.agent === agent);
  if (!recorded) return undefined;
  const now = proofFor(snapshot, rule, agent).sha256;
  return (['rule', 'registration', 'scripts'] as const).filter((part) => now[part] !== recorded.sha256[part]);
}

const hookDigests = perSnapshot(() => new Map<AgentId, Omit<Proof['sha256'], 'rule'>>());

function digestHooks(snapshot: Snapshot, agent: AgentId) {
  const hooks = hookSetup(snapshot, agent).active.filter((hook) => !isGuard(hook));
  return {
    registration: dataDigest(hooks.map(({ event, matcher, definition }) => [event, matcher, definition])),
    scripts: dataDigest(
      filesOf(hooks, snapshot).map((file) => [file, textDigest(snapshot.text(file) ?? '')]),
    ),
  };
}

/** The same however the keys are ordered. */
function dataDigest(value: unknown): string {
  const sorted = (_: string, item: unknown) =>
    isJsonObject(item) ? Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)) : item;
  return sha256(JSON.stringify(value, sorted));
}
