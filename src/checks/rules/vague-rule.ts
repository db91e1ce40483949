import { guidanceMark, phraseRule } from '../../markdown/phrase.ts';
import type { Problem } from '../../model/finding.ts';
import { code } from '../../model/prose.ts';
import type { Rule, Topic } from '../../model/rule.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';
import { concretePaths, isGuarded } from './concrete-paths.ts';
import { aboutRule } from './rule-place.ts';

const MOST_PATHS = 4;

const TOPIC_NAMES: Record<Topic, string> = {
  generated: 'generated files',
  migrations: 'migrations',
  secrets: 'secrets',
  lockfiles: 'lockfiles',
  vendored: 'vendored code',
  ci: 'CI configuration',
};

export const vagueRule: Check = {
  id: 'vague-rule',
  summary: 'A rule names no path or command, so no hook can enforce it.',
  run: (project) =>
    project.rules.flatMap((rule) => vagueProblem(rule, project) ?? unmarkedProblem(rule, project) ?? []),
};

function vagueProblem(rule: Rule, { snapshot, compiled, config, scopeOf }: Project): Problem | undefined {
  const { vague, tier } = rule;
  if (!vague || tier === 'always') return undefined;
  const groups = concretePaths(vague.topic, scopeOf(rule), snapshot);
  const open = groups
    .map((group) => ({
      ...group,
      paths: group.paths.filter((path) => !isGuarded(path, vague.verbs, compiled)),
    }))
    .filter(({ paths }) => paths.length > 0);
  if (groups.length > 0 && open.length === 0) return undefined;

  const paths = open.flatMap((group) => group.paths);
  const except = open.flatMap((group) => group.except);
  const restriction = {
    type: 'path' as const,
    verbs: vague.verbs,
    paths: paths.slice(0, MOST_PATHS),
    except,
  };
  const more =
    paths.length > MOST_PATHS ? `; \`agents-init init\` lists ${paths.length - MOST_PATHS} more` : '';
  const rewrite = open[0]
    ? `Add "${phraseRule({ tier, restriction }, config.language)}" (${open[0].evidence}${more})`
    : 'Name them in backticks (none was found here)';
  return {
    ...aboutRule(rule),
    severity: 'warning',
    message: `This rule speaks of ${TOPIC_NAMES[vague.topic]} without naming a path, so no hook can enforce it.`,
    help: `${rewrite}, or end the rule with ${code(guidanceMark(config.language))}.`,
  };
}

function unmarkedProblem(rule: Rule, { config }: Project): Problem | undefined {
  if (rule.kind !== 'guidance' || rule.tier !== 'never' || !rule.unmarked || rule.unread) return undefined;
  return {
    ...aboutRule(rule),
    severity: 'warning',
    message:
      'This rule stands under Never, where readers expect a hook, but names nothing that a hook can refuse.',
    help: `Name the path or command, as in "Never edit \`gen/\`", or end the rule with ${code(guidanceMark(config.language))}.`,
  };
}
