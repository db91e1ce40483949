import { jest } from '@jest/globals';
import { Git } from '../../src/repo/git.ts';

/** How often the product runs git during `work`. */
export async function countGitCalls(work: () => Promise<void>): Promise<number> {
  const spies = [jest.spyOn(Git.prototype, 'ask'), jest.spyOn(Git.prototype, 'bytes')];
  try {
    await work();
    const calls = spies.flatMap((spy) => spy.mock.calls).length;
    expect(calls).toBeGreaterThan(0);
    return calls;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
