// Keeps a client's format check green. Generated files have Prettier's default layout; other set-ups need more.
import type { Plan } from '../plan.ts';
import { planForBiome, undoForBiome } from './biome.ts';
import { planForPrettier, undoForPrettier } from './prettier.ts';

export function planForFormatters(plan: Plan): void {
  planForBiome(plan);
  planForPrettier(plan);
}

export function undoForFormatters(plan: Plan): void {
  undoForBiome(plan);
  undoForPrettier(plan);
}
