import { isDeepStrictEqual } from 'node:util';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import type { Problem } from '../../model/finding.ts';
import { POLICY_PATH } from '../../model/layout.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { code, list } from '../../model/prose.ts';
import { TIER_NAMES, type Rule } from '../../model/rule.ts';
import { backingOf, isBacked, type Gap } from '../../project/backing.ts';
import { installationOf } from '../../project/installation.ts';
import { mayBeNewlyRead } from '../../project/newly-read.ts';
import type { Project } from '../../project/project.ts';
import { positionAt } from '../../repo/text.ts';
import type { Check } from '../check.ts';
import { aboutRule } from '../rules/rule-place.ts';

/** The other gaps concern every rule alike, so `hook-inactive` reports each of them once. */
const GAPS_OF_ONE_RULE: (Gap | undefined)[] = ['not-installed', 'policy'];

export const unbackedRule: Check = {
  id: 'unbacked-rule',
  summary: 'A rule that a hook could enforce has none behind it, or the policy is out of date.',
  run(project) {
    const compiled = new Set(project.compiled.map(({ id }) => id));
    const unbacked = project.rules
      .filter(({ id }) => compiled.has(id))
      .flatMap((rule) => problemFor(rule, project) ?? []);
    // One `sync` mends both, so a policy that already has a finding gets no second one.
    return unbacked.length > 0 ? unbacked : outdatedPolicy(project);
  },
};

function problemFor(rule: Rule, project: Project): Problem | undefined {
  const lacking = project.config.agents
    .map((agent) => ({ agent, ...backingOf(project, rule.id, agent) }))
    .filter((backing) => !isBacked(backing) && GAPS_OF_ONE_RULE.includes(backing.gap));
  if (lacking.length === 0) return undefined;
  const names = list(
    lacking.map(({ agent }) => AGENT_NAMES[agent]),
    { joiner: 'or' },
  );
  const reasons = [...new Set(lacking.map(({ reason }) => reason))].join('; ');
  const mayBeBacked = lacking.some(({ state }) => state === 'unverified');
  const isInstalled = installationOf(project.snapshot) !== undefined;
  const sync = `Run \`agents-init sync\` to ${isInstalled ? 'update the policy' : 'install the guard'}`;
  return {
    severity: rule.tier === 'never' && !mayBeNewlyRead(rule, project.snapshot) ? 'error' : 'warning',
    ...aboutRule(rule),
    message: `Nothing ${mayBeBacked ? 'is known to hold' : 'holds'} ${names} to this ${TIER_NAMES[rule.tier]} rule: ${reasons}.`,
    help: mayBeBacked ? `${sync}, or prove your own hook with \`agents-init verify --record\`.` : `${sync}.`,
    // Installing a hook is more than a linter's fix should do unasked.
    ...(isInstalled && { fix: 'sync' }),
  };
}

/** The guard still enforces a rule that is gone, or gives an old reason. */
function outdatedPolicy({ snapshot, compiled, files }: Project): Problem[] {
  const committed = installationOf(snapshot)?.policy?.rules ?? [];
  const current = new Map(compiled.map((rule) => [rule.id, essenceOf(rule)]));
  const outdated = committed.filter((rule) => !isDeepStrictEqual(current.get(rule.id), essenceOf(rule)));
  if (!outdated[0] || files.some((file) => file.unreadable)) return [];
  const text = snapshot.localText(POLICY_PATH) ?? '';
  const ids = list(
    outdated.map(({ id }) => code(id)),
    { most: 3 },
  );
  const isEnforced = outdated.some(({ id }) => !current.has(id));
  return [
    {
      severity: 'warning',
      file: POLICY_PATH,
      ...positionAt(text, Math.max(text.indexOf(JSON.stringify(outdated[0].id)), 0)),
      message: `The policy is out of date: ${isEnforced ? `the guard still enforces ${ids}, which the instruction files no longer say` : `the wording or notes of ${ids} have changed`}.`,
      help: 'Run `agents-init sync`.',
      subject: POLICY_PATH,
      fix: 'sync',
    },
  ];
}

/** A formatter may wrap a rule or change its emphasis marks. */
function essenceOf({ tier, file, directory, restrictions, instead, why, who }: PolicyRule) {
  const notes = [instead, why, who].map((note) => note?.replace(/[\s*_\\]/g, ''));
  return { tier, file, directory, restrictions, notes };
}
