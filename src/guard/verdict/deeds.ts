import { code } from '../../model/prose.ts';
import type { FileEffect, RunEffect } from '../trace/effect.ts';
import type { Trace } from '../trace/trace.ts';
import { UNKNOWN } from '../unknown.ts';
import { locate, type Place } from '../world/paths.ts';
import type { World } from '../world/world.ts';
import { usualProgram } from './command.ts';

const MAX_QUOTED_LENGTH = 120;

export interface PlacedEffect extends FileEffect {
  place: Place;
}

/** A call's effects, sorted by kind. Files outside the repository are left out. */
export interface Deeds {
  world: World;
  files: PlacedEffect[];
  runs: RunEffect[];
  /** What the runs start, each once and in its usual spelling. */
  programs: string[];
  dependencies: Place[];
}

export function deedsOf({ effects, world, files }: Trace): Deeds {
  const deeds: Deeds = { world, files: [], runs: [], programs: [], dependencies: [] };
  for (const effect of effects) {
    if (effect.type === 'run') deeds.runs.push(effect);
    else if (effect.type === 'dependency') deeds.dependencies.push(effect.place);
    else {
      const place = locate(world, effect.path);
      const isPutBack = effect.type === 'delete' && files.isWritten(effect.path);
      if (place) deeds.files.push({ ...effect, place, type: isPutBack ? 'modify' : effect.type });
    }
  }
  deeds.programs = [...new Set(deeds.runs.map(({ argv }) => usualProgram(argv[0] ?? '')))];
  return deeds;
}

/** Completes "This call would …". */
export function describe(effect: PlacedEffect | RunEffect): string {
  if (effect.type !== 'run')
    return `${effect.type === 'modify' ? 'change' : effect.type} ${quote(effect.place.path)}`;
  const through = effect.isInTask && effect.via[0] ? ` (through ${quote(effect.via[0].join(' '))})` : '';
  return `run ${quote(effect.argv.join(' '))}${through}`;
}

function quote(text: string): string {
  const shown = text.replaceAll(UNKNOWN, '…');
  return code(shown.length > MAX_QUOTED_LENGTH ? `${shown.slice(0, MAX_QUOTED_LENGTH)}…` : shown);
}
