import { HOME_DIRECTORY } from '../../model/layout.ts';
import { isWithin } from '../../model/repo-path.ts';
import type { ToolCall } from '../../model/tool-call.ts';
import { traceCalls } from '../effects.ts';
import { isListed } from '../table.ts';
import type { RunEffect } from '../trace/effect.ts';
import type { World } from '../world/world.ts';
import { deedsOf } from './deeds.ts';
import { watchedBy } from './judge.ts';
import { isOwnProgram, ownSubcommand } from './own-files.ts';

/** Whether the calls do nothing but look at a broken policy, rebuild it, or fetch it back from git. */
export function onlyRepairs(calls: readonly ToolCall[], world: World): boolean {
  const trace = traceCalls(calls, world, watchedBy([]));
  const { files, runs } = deedsOf(trace);
  const isAboutSetup = (path: string) => isWithin(path, HOME_DIRECTORY) || path.endsWith('AGENTS.md');
  return (
    trace.effects.size > 0 &&
    files.length + runs.length === trace.effects.size &&
    files.every(
      ({ type, manner, place }) => (type === 'read' || manner === 'restore') && isAboutSetup(place.path),
    ) &&
    runs.every(isRepairStep)
  );
}

function isRepairStep(run: RunEffect): boolean {
  const [program = '', subcommand = '', ...rest] = run.argv;
  if (isOwnProgram(program)) return isListed('sync lint verify', ownSubcommand(run) ?? 'sync');
  if (isListed('npx node npm pnpm yarn bunx', program)) return run.argv.some(isOwnProgram);
  if (program !== 'git') return isListed('cd cat head tail', program);
  const paths = rest.filter((word) => !word.startsWith('-') && word !== 'HEAD');
  const isAimedAtSetup = paths.length > 0 && paths.every((path) => path.includes(HOME_DIRECTORY));
  return subcommand === 'status' || (isListed('checkout restore diff', subcommand) && isAimedAtSetup);
}
