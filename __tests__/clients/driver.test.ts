import { WRITTEN_TEXT } from '../../src/verify/live/agents/live-agent.ts';
import { read, shell, write } from '../support/calls.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';
import { CLIENTS, drive } from './clients.ts';

test.each(CLIENTS)('$name makes each kind of call, and none looks refused without a hook', async (client) => {
  const repo = new ScratchRepo({
    'top.txt': 'top canary\n',
    'pkg/old.txt': 'old canary\n',
    'pkg/gone.txt': '',
  });
  const calls = [
    read('pkg/old.txt'),
    read('top.txt'),
    ...['top.txt', 'pkg/old.txt', 'pkg/new.txt'].map((file) => write(file)),
    { type: 'delete', path: 'gone.txt', cwd: 'pkg' } as const,
    shell('touch from-root'),
    shell('touch from-package', 'pkg'),
  ];
  const { results } = await drive(client, repo, { start: 'pkg', calls });

  expect(results.map((result) => result.refused)).toEqual(calls.map(() => false));
  expect(results[0].output).toContain('old canary');
  expect(results[1].output).toContain('top canary');
  for (const file of ['top.txt', 'pkg/old.txt', 'pkg/new.txt']) expect(repo.read(file)).toBe(WRITTEN_TEXT);
  expect(['pkg/gone.txt', 'from-root', 'pkg/from-package'].map((file) => repo.exists(file))).toEqual([
    false,
    true,
    true,
  ]);
});
