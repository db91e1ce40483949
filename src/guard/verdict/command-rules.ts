import { matchesPattern } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { isWithin } from '../../model/repo-path.ts';
import type { CommandRestriction } from '../../model/rule.ts';
import { ALL_BRANCHES } from '../programs/git/branches.ts';
import { isFlag } from '../programs/options.ts';
import { programName } from '../programs/program-name.ts';
import { isListed } from '../table.ts';
import type { RunEffect } from '../trace/effect.ts';
import { UNKNOWN } from '../unknown.ts';
import { locate } from '../world/paths.ts';
import { findCommand, isSpeltAs, mayBeAmong } from './command-match.ts';
import type { Deeds } from './deeds.ts';
import { forbidsOnlyByHand, mentionsOf } from './wording.ts';

/** "Never run `rm -rf`" and "never use `grep`" are about the agent's habits, not about what a build script is made of. */
const BUILDING_BLOCKS =
  'rm cp mv mkdir cd cat echo grep sed awk find ls curl wget chmod kill bash sh node python pip npm npx yarn pnpm';

export function forbiddenRun(
  restriction: CommandRestriction,
  rule: PolicyRule,
  { runs, programs, world }: Deeds,
): RunEffect | undefined {
  const applies = (run: RunEffect, command: string) =>
    (rule.directory === undefined || isWithin(locate(world, run.cwd)?.path ?? UNKNOWN, rule.directory)) &&
    isOnBranch(run, restriction.branches) &&
    !(run.isInTask && (forbidsOnlyByHand(rule) || isBuildingBlock(command))) &&
    !isAllowedRoute(run, restriction, rule);
  for (const command of restriction.commands.filter((text) => mayBeAmong(text, programs))) {
    const run = findCommand(command, runs, (candidate) => applies(candidate, command));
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

function isBuildingBlock(command: string): boolean {
  const [program = '', ...rest] = command.split(' ');
  return isListed(BUILDING_BLOCKS, programName(program)) && rest.every(isFlag);
}

/**
 * An exception, or what the rule recommends: "never run `jest`; use `npm test`" lets `npm test` run jest.
 * Advice that starts the forbidden program itself, as `git push` for `git push --force`, excuses nothing.
 */
function isAllowedRoute(run: RunEffect, { commands, except }: CommandRestriction, rule: PolicyRule): boolean {
  const outer = run.via.map((argv) => ({ ...run, argv }));
  const isTaken = (command: string, routes = [run, ...outer]) =>
    routes.some((route) => isSpeltAs(command, route));
  const programOf = (command: string) => programName(command.split(' ')[0] ?? '');
  const advice = mentionsOf(rule).filter((span) => !commands.some((command) => command.startsWith(span)));
  const startsSameProgram = (span: string) => commands.map(programOf).includes(programOf(span));
  return (
    except.some((command) => isTaken(command)) ||
    advice.some((span) => isTaken(span, startsSameProgram(span) ? outer : undefined))
  );
}
