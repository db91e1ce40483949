import { judgeOnPaper } from '../../guard/index.ts';
import type { Problem } from '../../model/finding.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { code } from '../../model/prose.ts';
import type { Rule } from '../../model/rule.ts';
import type { Check } from '../check.ts';
import { aboutRule, placeOf } from './rule-place.ts';

export const conflictingRules: Check = {
  id: 'conflicting-rules',
  summary: 'One rule asks for a command that another forbids.',
  run({ rules, compiled, scopeOf }) {
    const bans = compiled.flatMap(commandBan);
    if (bans.length === 0) return [];
    const byId = new Map(rules.map((rule) => [rule.id, rule]));
    return rules.flatMap((rule) =>
      commandsAskedFor(rule).flatMap((command) => {
        const call = { type: 'shell', shell: 'bash', command, cwd: scopeOf(rule) } as const;
        const ban = byId.get(judgeOnPaper({ rules: bans }, call, { files: [] })?.ruleId ?? '');
        return ban && ban !== rule ? [problemFor(rule, command, ban)] : [];
      }),
    );
  },
};

/** A ban that holds on some branches only leaves a way to obey both rules. */
function commandBan(rule: PolicyRule): PolicyRule[] {
  const restrictions = rule.restrictions.filter((one) => one.type === 'command' && one.branches.length === 0);
  return rule.tier === 'never' && restrictions.length > 0 ? [{ ...rule, restrictions }] : [];
}

function commandsAskedFor({ tier, targets, instead = '' }: Rule): string[] {
  const advised = [...instead.matchAll(/(?:\b(?:run|use)|运行|执行|使用) ?`([^`]+)`/gi)].flatMap(
    ([, command]) => command ?? [],
  );
  return [...new Set([...(tier === 'always' ? targets : []), ...advised])];
}

function problemFor(rule: Rule, command: string, ban: Rule): Problem {
  return {
    ...aboutRule(rule),
    severity: 'warning',
    message: `This rule asks for ${code(command)}, which the rule at ${placeOf(ban, rule)} forbids. The hook will refuse it.`,
    help: `Ask for another command, or add "except ${code(command)}" to the Never rule.`,
    subject: command,
  };
}
