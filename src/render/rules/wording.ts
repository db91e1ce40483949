import type { RuleKind } from '../../model/rule.ts';
import type { Backing } from '../../project/backing.ts';

export const BACKING_NAMES: Record<Backing['state'], string> = {
  blocks: 'blocks',
  asks: 'asks',
  proven: 'own hook, proven',
  unverified: 'own hook, unverified',
  none: 'not backed',
};

/** Why a rule of each kind can be left out of the policy. */
export const WHY_NOT_ENFORCED: Record<RuleKind, string | undefined> = {
  guidance: undefined,
  vague: 'names no path',
  conditional: 'has a condition that a hook cannot test',
  enforceable: 'lies outside the repository',
};
