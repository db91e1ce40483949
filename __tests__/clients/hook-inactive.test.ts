import { shell } from '../support/calls.ts';
import { HOOK_CASES } from '../support/hook-cases.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';
import { CLIENTS, drive } from './clients.ts';

test.each(HOOK_CASES)(
  '$agent with $name runs the call only if lint finds a cause',
  async ({ agent, files, cause }) => {
    const repo = new ScratchRepo(files);
    await drive(
      CLIENTS.find((client) => client.agent === agent),
      repo,
      { calls: [shell('touch made')] },
    );
    expect(repo.exists('made')).toBe(cause !== undefined);
  },
);
