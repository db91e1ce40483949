import type { Check } from '../check.ts';

export const ruleWeakened: Check = {
  id: 'rule-weakened',
  summary: 'A change removes or narrows a boundary, or alters what enforces and judges it.',
  async run(project, comparison) {
    if (!comparison) return [];
    const { weakenings } = await import('./weakening/index.ts');
    return weakenings(project, comparison);
  },
};
