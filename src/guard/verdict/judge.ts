import type { PolicyRule } from '../../model/policy.ts';
import type { PathVerb } from '../../model/rule.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { traceCalls } from '../effects.ts';
import type { Trace } from '../trace/trace.ts';
import type { Concern, WatchedPatterns } from '../trace/watchlist.ts';
import { locate } from '../world/paths.ts';
import type { World } from '../world/world.ts';
import { findBreach, type Deeds } from './breach.ts';
import { objectionTo, type Objection } from './objection.ts';
import { findChangeToSetup, findSelfGrant, GRANTS_RULE, OWN_FILES, OWN_FILES_RULE } from './own-files.ts';

const CONCERN_BY_VERB: Record<PathVerb, Concern> = {
  edit: 'write',
  'change-existing': 'write',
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

export function deedsOf({ effects, world }: Trace): Deeds {
  const all = [...effects];
  return {
    world,
    runs: all.filter((effect) => effect.type === 'run'),
    dependencies: all.flatMap((effect) => (effect.type === 'dependency' ? [effect.place] : [])),
    files: all.flatMap((effect) => {
      if (effect.type === 'run' || effect.type === 'dependency') return [];
      const place = locate(world, effect.path);
      return place ? [{ ...effect, place }] : [];
    }),
  };
}
