// What stands behind a rule for an agent, judged without running any of the repository's code.
import { isDeepStrictEqual } from 'node:util';
import { HOOK_PROTOCOLS } from '../agents/hooks/index.ts';
import type { Hook, ToolUse } from '../agents/hooks/protocol.ts';
import { isGuard } from '../agents/hooks/scripts.ts';
import { hookSetup } from '../agents/hooks/setup.ts';
import { AGENT_NAMES, type AgentId } from '../model/agent-id.ts';
import type { PolicyRule } from '../model/policy.ts';
import { code, list } from '../model/prose.ts';
import { perSnapshot } from '../repo/per-snapshot.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { installationOf } from './installation.ts';
import { decisionOn, probesFor } from './probes.ts';
import type { Probe } from './probes/probe.ts';
import type { Project } from './project.ts';
import { changesSinceProof } from './proofs.ts';

/** What is missing between a rule and the guard. */
export type Gap = 'not-installed' | 'guard-broken' | 'not-registered' | 'matcher' | 'policy';

export interface Backing {
  /** `blocks` and `asks`: the guard is registered for it. `proven` and `unverified`: a hook of the team's own is. */
  state: 'blocks' | 'asks' | 'proven' | 'unverified' | 'none';
  /** A clause, without a capital or a full stop. */
  reason: string;
  /** Why the guard does not back the rule. */
  gap?: Gap;
}

export function backingOf(project: Project, ruleId: string, agent: AgentId): Backing {
  const rule = ruleById(project.compiled, ruleId);
  if (!rule) return { state: 'none', reason: 'no hook can enforce it' };
  const lack = guardLack(project.snapshot, rule, agent);
  if (lack)
    return {
      gap: lack.gap,
      ...(teamBacking(project.snapshot, rule, agent) ?? { state: 'none', reason: lack.reason }),
    };
  if (rule.tier === 'never')
    return { state: 'blocks', reason: 'the guard is registered and its policy refuses it' };
  const how = HOOK_PROTOCOLS[agent].prompts ? 'prompts the person' : 'refuses until a person grants it';
  return { state: 'asks', reason: `the guard is registered and ${how}` };
}

export function isBacked({ state }: Backing): boolean {
  return state !== 'none' && state !== 'unverified';
}

/** The names of the agent's tools that could break the rule without reaching any of these hooks. */
export function toolsMissed(
  snapshot: Snapshot,
  rule: PolicyRule,
  agent: AgentId,
  hooks: readonly Hook[],
): string[] {
  const isMissed = (use: ToolUse) => !hooks.some((hook) => HOOK_PROTOCOLS[agent].selects(hook, use));
  return [
    ...new Set(
      usesAgainst(snapshot, rule, agent)
        .filter(isMissed)
        .map(({ name }) => name),
    ),
  ];
}

/** The rule's violations in the agent's dialect, on files that exist and on files that do not. */
function usesAgainst(snapshot: Snapshot, rule: PolicyRule, agent: AgentId): ToolUse[] {
  return violationsOf(snapshot, rule).flatMap(({ call }) =>
    [true, false].flatMap(
      (exists) => HOOK_PROTOCOLS[agent].toolFor(call, { root: '/', start: '/', cwd: '/', exists }) ?? [],
    ),
  );
}

function guardLack(
  snapshot: Snapshot,
  rule: PolicyRule,
  agent: AgentId,
): { gap: Gap; reason: string } | undefined {
  const installation = installationOf(snapshot);
  const { hooks, active } = hookSetup(snapshot, agent);
  if (!installation)
    return {
      gap: hooks.some(isGuard) ? 'guard-broken' : 'not-installed',
      reason: 'the guard is not installed',
    };
  const { policy, fault } = installation;
  const policyLack = policy && policyLackOf(snapshot, rule, policy.rules);
  if (policyLack) return { gap: 'policy', reason: policyLack };
  if (fault) return { gap: 'guard-broken', reason: fault.message.replace(/\.$/, '') };
  if (!hooks.some(isGuard))
    return { gap: 'not-registered', reason: `the guard is not registered for ${AGENT_NAMES[agent]}` };
  const guards = active.filter(isGuard);
  if (guards.length === 0)
    return { gap: 'guard-broken', reason: `${AGENT_NAMES[agent]} does not run the guard's entry` };
  const missed = toolsMissed(snapshot, rule, agent, guards);
  return missed.length > 0
    ? { gap: 'matcher', reason: `the guard's matcher leaves out ${list(missed.map(code))}` }
    : undefined;
}

const policyLacks = perSnapshot(() => new WeakMap<PolicyRule, string | undefined>());

function policyLackOf(
  snapshot: Snapshot,
  rule: PolicyRule,
  committed: readonly PolicyRule[],
): string | undefined {
  const cache = policyLacks(snapshot);
  if (!cache.has(rule)) cache.set(rule, findPolicyLack(violationsOf(snapshot, rule), rule, committed));
  return cache.get(rule);
}

function findPolicyLack(
  violations: readonly Probe[],
  rule: PolicyRule,
  committed: readonly PolicyRule[],
): string | undefined {
  const effectOf = ({ tier, directory, restrictions }: PolicyRule) => ({ tier, directory, restrictions });
  const twin = ruleById(committed, rule.id);
  const isCurrent = twin !== undefined && isDeepStrictEqual(effectOf(twin), effectOf(rule));
  const stops = (rules: readonly PolicyRule[]) => (probe: Probe) => {
    const decision = decisionOn(rules, probe);
    return decision === 'deny' || (decision === 'ask' && rule.tier === 'ask');
  };
  if (isCurrent)
    return violations[0] && !violations.some(stops([twin]))
      ? `the guard does not recognise ${violations[0].label}`
      : undefined;
  const missed = violations.find((probe) => !stops(committed)(probe));
  if (!missed) return 'the committed policy lacks it as it is now written';
  return `the committed policy ${decisionOn(committed, missed) ? 'only asks about' : 'allows'} ${missed.label}`;
}

function teamBacking(snapshot: Snapshot, rule: PolicyRule, agent: AgentId): Backing | undefined {
  const isReached = (hook: Hook) =>
    usesAgainst(snapshot, rule, agent).some((use) => HOOK_PROTOCOLS[agent].selects(hook, use));
  const hook = hookSetup(snapshot, agent).active.find(
    (candidate) => !isGuard(candidate) && isReached(candidate),
  );
  if (!hook) return undefined;
  const changed = changesSinceProof(snapshot, rule, agent);
  const name = `the hook in ${code(hook.file)}`;
  if (changed?.length === 0) return { state: 'proven', reason: `${name} has a recorded proof` };
  const why = changed ? `its ${list(changed)} changed after the recorded proof` : 'no proof is recorded';
  return { state: 'unverified', reason: `${name} is unverified (${why})` };
}

const violations = perSnapshot(() => new WeakMap<PolicyRule, Probe[]>());

function violationsOf(snapshot: Snapshot, rule: PolicyRule): Probe[] {
  const cache = violations(snapshot);
  const probes = cache.get(rule) ?? probesFor(rule, snapshot).filter(({ expect }) => expect === 'refuse');
  cache.set(rule, probes);
  return probes;
}

const indexes = new WeakMap<readonly PolicyRule[], Map<string, PolicyRule>>();

function ruleById(rules: readonly PolicyRule[], id: string): PolicyRule | undefined {
  const index = indexes.get(rules) ?? new Map(rules.map((rule) => [rule.id, rule]));
  indexes.set(rules, index);
  return index.get(id);
}
