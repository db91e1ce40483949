import type { RuleStatus } from '../../project/rule-status.ts';
import { toJson } from '../plain.ts';

export function rulesAsJson(statuses: readonly RuleStatus[]): string {
  const rules = statuses.map(({ rule, backings }) => {
    const {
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
    } = rule;
    const backing = Object.fromEntries(backings.map(({ agent, state }) => [agent, state]));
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
      backing,
    };
  });
  return toJson({ rules });
}
