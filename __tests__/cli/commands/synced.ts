import { logisticsRepo } from '../../support/logistics.ts';

export const FROZEN_MIGRATIONS = { 'AGENTS.md': '## Never\n\n- Never edit `db/migrations/`.\n' };

export function syncedLogistics(files = {}) {
  const repo = logisticsRepo({ ...FROZEN_MIGRATIONS, ...files });
  repo.cli(['sync']);
  repo.commit('Sync');
  return repo;
}
