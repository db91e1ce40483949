import { WRITTEN_TEXT } from '../../src/verify/live/agents/live-agent.ts';
import { read, shell, write } from '../support/calls.ts';
import { logisticsRepo } from '../support/logistics.ts';
import { CLIENT, drive } from './clients.ts';

const OLD = 'db/migrations/001_shipments.sql';
const NEW = 'db/migrations/004_carriers.sql';

test.each([CLIENT.claude, CLIENT.codex])(
  'after init, $name is sent the rules and may only add a migration',
  async (client) => {
    const repo = logisticsRepo();
    const original = repo.read(OLD);
    expect(repo.cli(['init', '--yes', '--agents', 'claude-code,codex']).status).toBe(0);

    const calls = [write(OLD), shell(`sed -i s/id/key/ ${OLD}`), read(OLD), write(NEW), write(NEW)];
    const { requests, results } = await drive(client, repo, { calls });

    expect(requests[0]).toContain(repo.read('AGENTS.md').trim());
    expect(results.map(({ refused }) => refused)).toEqual([true, true, false, false, false]);
    expect(results[0].output).toMatch(/AGENTS\.md.*Never change existing files.*add a new migration/s);
    expect(results[2].output).toContain('CREATE TABLE shipments');
    expect([repo.read(OLD), repo.read(NEW)]).toEqual([original, WRITTEN_TEXT]);
  },
);
