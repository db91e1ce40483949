// Whether a call's effects break one rule.
import { coversPath, matchesPattern } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { code } from '../../model/prose.ts';
import { isWithin } from '../../model/repo-path.ts';
import type { CommandRestriction, PathRestriction, PathVerb, Restriction } from '../../model/rule.ts';
import { ALL_BRANCHES } from '../programs/git/branches.ts';
import { programName } from '../programs/table.ts';
import type { FileAction, FileEffect, RunEffect } from '../trace/effect.ts';
import { UNKNOWN } from '../unknown.ts';
import { locate, type Place } from '../world/paths.ts';
import type { World } from '../world/world.ts';
import { findCommand } from './command-match.ts';

export interface PlacedEffect extends FileEffect {
  place: Place;
}

/** A call's effects, sorted by kind. Files outside the repository are left out. */
export interface Deeds {
  world: World;
  files: readonly PlacedEffect[];
  runs: readonly RunEffect[];
  dependencies: readonly Place[];
}

const ACTIONS_BY_VERB: Record<PathVerb, readonly FileAction[]> = {
  edit: ['create', 'modify', 'delete'],
  'change-existing': ['create', 'modify', 'delete'],
  delete: ['delete'],
  read: ['read'],
  commit: ['stage'],
};

const MAX_QUOTED_LENGTH = 120;

/** What the call would do against the rule, as the end of "This call would …". */
export function findBreach(rule: PolicyRule, deeds: Deeds): string | undefined {
  for (const restriction of rule.restrictions) {
    const breach = breachOf(restriction, rule, deeds);
    if (breach !== undefined) return breach;
  }
  return undefined;
}

export function describeFileEffect({ type, place }: PlacedEffect): string {
  return `${type === 'modify' ? 'change' : type} ${quote(place.path)}`;
}

export function describeRun({ argv, via }: RunEffect): string {
  const through =
    via[0] && !via[0].join(' ').includes(argv.join(' ')) ? ` (through ${quote(via[0].join(' '))})` : '';
  return `run ${quote(argv.join(' '))}${through}`;
}

function breachOf(restriction: Restriction, rule: PolicyRule, deeds: Deeds): string | undefined {
  switch (restriction.type) {
    case 'path': {
      const effect = forbiddenFileEffect(restriction, deeds);
      return effect && describeFileEffect(effect);
    }
    case 'command': {
      const run = forbiddenRun(restriction, rule, deeds);
      return run && describeRun(run);
    }
    case 'dependency':
      return deeds.dependencies.some(({ path }) => isWithin(path, rule.directory ?? ''))
        ? 'add a dependency'
        : undefined;
  }
}

function forbiddenFileEffect(
  restriction: PathRestriction,
  { files, world }: Deeds,
): PlacedEffect | undefined {
  if (files.length === 0) return undefined;
  const fold = (path: string) => (world.ignoresCase ? path.toLowerCase() : path).normalize();
  const patterns = { paths: restriction.paths.map(fold), except: restriction.except.map(fold) };
  const covered = files.filter(({ place }) => coversPath(patterns, fold(place.path)));
  for (const verb of restriction.verbs) {
    const effects = covered.filter(({ type }) => ACTIONS_BY_VERB[verb].includes(type));
    const effect = verb === 'change-existing' ? firstOnBase(effects) : effects[0];
    if (effect) return effect;
  }
  return undefined;
}

/** Putting a file back as it was committed mends the breach, so it is not one. */
function firstOnBase(effects: readonly PlacedEffect[]): PlacedEffect | undefined {
  const changes = effects.filter(({ manner }) => manner !== 'restore');
  const onBase = new Set(changes[0]?.place.checkout.onBase(changes.map(({ place }) => place.path)));
  return changes.find(({ place }) => onBase.has(place.path));
}

function forbiddenRun(
  restriction: CommandRestriction,
  rule: PolicyRule,
  { runs, world }: Deeds,
): RunEffect | undefined {
  const applies = (run: RunEffect) =>
    (rule.directory === undefined || isWithin(locate(world, run.cwd)?.path ?? UNKNOWN, rule.directory)) &&
    isOnBranch(run, restriction.branches) &&
    !restriction.except.some((command) => isOrComesFrom(command, run));
  for (const command of restriction.commands) {
    // Most rules match nothing, and that is the cheapest thing to find out.
    if (!findCommand(command, runs)) continue;
    const run = findCommand(
      command,
      runs.filter((candidate) => applies(candidate) && !isRecommended(candidate, rule, restriction)),
    );
    if (run) return run;
  }
  return undefined;
}

function isOnBranch(run: RunEffect, patterns: readonly string[]): boolean {
  const isNamed = (branch: string) =>
    patterns.some((pattern) =>
      pattern.includes('*') ? matchesPattern(pattern, branch) : pattern === branch,
    );
  return patterns.length === 0 || run.branches().some((branch) => branch === ALL_BRANCHES || isNamed(branch));
}

function isOrComesFrom(command: string, run: RunEffect): boolean {
  return findCommand(command, [run, ...outerRuns(run)]) !== undefined;
}

/** "Never run `jest`; use `npm test`" must let `npm test` run jest. So must "never run `jest` directly". */
function isRecommended(run: RunEffect, rule: PolicyRule, { commands }: CommandRestriction): boolean {
  const programOf = (command: string) => programName(command.split(' ')[0] ?? '');
  const spans = [...`${rule.text} ${rule.instead ?? ''}`.matchAll(/`([^`]+)`/g)].map(
    (match) => match[1] ?? '',
  );
  const isOtherSpelling = (span: string) => !commands.map(programOf).includes(programOf(span));
  const outer = outerRuns(run);
  const isStartedBy = (span: string, candidates: readonly RunEffect[]) =>
    findCommand(
      span,
      candidates.filter(({ argv }) => programName(argv[0] ?? '') === programOf(span)),
    ) !== undefined;
  if (run.isInTask && /\bdirectly\b|\bby hand\b|\bmanually\b|直接|手动/.test(rule.text)) return true;
  return spans.some(
    (span) =>
      !commands.some((command) => command.startsWith(span)) &&
      isStartedBy(span, isOtherSpelling(span) ? [...outer, run] : outer),
  );
}

function outerRuns(run: RunEffect): RunEffect[] {
  return run.via.map((argv) => ({ ...run, argv }));
}

function quote(text: string): string {
  const shown = text.replaceAll(UNKNOWN, '…');
  return code(shown.length > MAX_QUOTED_LENGTH ? `${shown.slice(0, MAX_QUOTED_LENGTH)}…` : shown);
}
