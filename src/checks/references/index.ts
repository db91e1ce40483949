import type { Check } from '../check.ts';
import { staleCommand } from './stale-command.ts';
import { stalePath } from './stale-path.ts';

export const REFERENCE_CHECKS: Check[] = [stalePath, staleCommand];
