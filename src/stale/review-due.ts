import type { Observation } from '../model/report.ts';
import { nameRule } from '../model/rule-name.ts';
import type { Rule } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import { about } from './boundaries.ts';

/** A month is past once it has ended. `today` is YYYY-MM-DD. */
function isPastReview({ review }: Rule, today: string): boolean {
  return review !== undefined && review < today.slice(0, review.length);
}

export function findDueForReview({ rules }: Project, today: string): Observation[] {
  return rules
    .filter((rule) => isPastReview(rule, today))
    .map((rule) => ({
      kind: 'review-due',
      ...about(rule),
      evidence: `The review date of ${nameRule(rule)}, ${rule.review ?? ''}, has passed.`,
      action: 'If it still holds, give it a later `Review:` date; if not, remove it.',
    }));
}
