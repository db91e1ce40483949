import type { PolicyRule } from '../../model/policy.ts';
import { isWithin } from '../../model/repo-path.ts';
import type { PathVerb } from '../../model/rule.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { traceCalls } from '../effects.ts';
import type { Concern, WatchedPatterns } from '../trace/watchlist.ts';
import type { World } from '../world/world.ts';
import { forbiddenRun } from './command-rules.ts';
import { deedsOf, describe, type Deeds } from './deeds.ts';
import { objectionTo, type Objection } from './objection.ts';
import { findChangeToSetup, findSelfGrant, GRANTS_RULE, OWN_FILES, OWN_FILES_RULE } from './own-files.ts';
import { forbiddenFileEffect } from './path-rules.ts';

const CONCERN_BY_VERB: Record<PathVerb, Concern> = {
  edit: 'write',
  'change-existing': 'write',
  create: 'write',
  delete: 'write',
  read: 'read',
  commit: 'stage',
};

/** The first Never rule that the calls would break, or else every Ask first rule. */
export function judge(rules: readonly PolicyRule[], calls: readonly ToolCall[], world: World): Objection[] {
  const trace = traceCalls(calls, world, watchedBy(rules));
  const deeds = deedsOf(trace);
  const selfGrant = findSelfGrant(deeds, trace);
  if (selfGrant) return [objectionTo(GRANTS_RULE, selfGrant)];
  const objections: Objection[] = [];
  for (const rule of rules) {
    const breach = findBreach(rule, deeds);
    if (breach === undefined) continue;
    if (rule.tier === 'never') return [objectionTo(rule, breach)];
    objections.push(objectionTo(rule, breach));
  }
  const change = findChangeToSetup(deeds, trace, rules);
  return change ? [...objections, objectionTo(OWN_FILES_RULE, change)] : objections;
}

export function watchedBy(rules: readonly PolicyRule[]): WatchedPatterns {
  const watched: Record<Concern, string[]> = { read: [], write: [...OWN_FILES], stage: [] };
  for (const { restrictions } of rules) {
    for (const restriction of restrictions) {
      if (restriction.type === 'path')
        restriction.verbs.forEach((verb) => watched[CONCERN_BY_VERB[verb]].push(...restriction.paths));
    }
  }
  return watched;
}

/** What the call would do against the rule, as the end of "This call would …". */
function findBreach(rule: PolicyRule, deeds: Deeds): string | undefined {
  for (const restriction of rule.restrictions) {
    if (restriction.type === 'dependency') {
      if (deeds.dependencies.some(({ path }) => isWithin(path, rule.directory ?? '')))
        return 'add a dependency';
      continue;
    }
    const effect =
      restriction.type === 'path'
        ? forbiddenFileEffect(restriction, rule, deeds)
        : forbiddenRun(restriction, rule, deeds);
    if (effect) return describe(effect);
  }
  return undefined;
}
