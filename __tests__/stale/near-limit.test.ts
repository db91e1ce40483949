import { configWith, daysAgo, entriesOf, startedRepo } from './aged-repo.ts';

describe('size limits', () => {
  const ofSize = (bytes: number) => 'Keep it simple.\n\n'.repeat(2000).slice(0, bytes);
  const codex = {
    '.agents-init/config.json': configWith({ agents: ['codex'], limits: { tokens: 100_000 } }),
  };

  test.each([
    ['growing near the limit', 20_000, 28_000, [/28,000 of 32,768 bytes \(85%\).*grew by 8,000 bytes/]],
    ['near the limit and steady', 28_000, 28_000, []],
    ['growing far from the limit', 1_000, 20_000, []],
    ['over the limit', 28_000, 33_000, [/Codex reads only 32,768/]],
  ])('%s', async (_, before, after, evidence) => {
    const repo = startedRepo(ofSize(before), codex);
    repo.write({ 'AGENTS.md': ofSize(after) }).commit('Grow', daysAgo(5));
    expect((await entriesOf(repo)).map((entry) => entry.evidence)).toEqual(
      evidence.map((text) => expect.stringMatching(text)),
    );
  });

  test('the token budget counts too', async () => {
    const repo = startedRepo('Short.\n', {
      '.agents-init/config.json': configWith({ agents: ['codex'], limits: { tokens: 450 } }),
    });
    repo.write({ 'AGENTS.md': ofSize(1700) }).commit('Grow', daysAgo(5));
    expect(await entriesOf(repo)).toMatchObject([
      { kind: 'near-limit', evidence: expect.stringMatching(/about 400 of 450 tokens/) },
    ]);
  });
});
