import { TIER_NAMES } from '../model/rule.ts';
import type { Project } from '../project/project.ts';

export function renderRulesJson({ rules }: Project): string {
  const listed = rules.map(
    ({ id, file, line, endLine, text, tier, kind, targets, except, branches, instead, why, who, review }) => {
      return {
        id,
        file,
        line,
        endLine,
        text,
        tier,
        kind,
        targets,
        except,
        branches,
        instead,
        why,
        who,
        review,
      };
    },
  );
  return JSON.stringify({ rules: listed }, null, 2);
}

export function renderRulesText({ rules }: Project): string {
  return rules
    .map((rule) => `${rule.file}:${rule.line}  ${TIER_NAMES[rule.tier]}  ${rule.kind}  ${rule.text}`)
    .join('\n');
}
