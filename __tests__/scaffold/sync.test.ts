import fc from 'fast-check';
import { AGENT_IDS } from '../../src/model/agent-id.ts';
import { Snapshot } from '../../src/repo/snapshot.ts';
import { Plan } from '../../src/scaffold/plan.ts';
import { planSync } from '../../src/scaffold/sync.ts';

const LINES = [
  '## Never',
  '## Ask first',
  '',
  '- Never edit `gen/`.',
  '- Never edit `.claude/` or `.agents-init/`.',
  '- Never read `**/.env*`, except `.env.example`.',
  '- Ask before running `make deploy`.',
  '- 禁止修改 `web/`。',
  'Never push to branch `main`. Why: it ships.',
  '@AGENTS.md',
];
const markdown = fc
  .tuple(fc.array(fc.constantFrom(...LINES), { maxLength: 6 }), fc.constantFrom('\n', '\r\n'))
  .map(([lines, lineEnd]) => lines.join(lineEnd));
const settings = fc.constantFrom('', '{}', '\uFEFF{\r\n\t"model": "theirs"\r\n}', '{ "hooks": {} }\n');

const repositories = fc.record(
  {
    'gen/a': fc.constant(''),
    'AGENTS.md': markdown,
    'CLAUDE.md': markdown,
    'web/AGENTS.md': markdown,
    'web/package.json': fc.constant('{}'),
    'package.json': fc.constant('{ "workspaces": ["web"] }'),
    '.claude/settings.json': settings,
    '.codex/hooks.json': settings,
    '.agents-init/config.json': fc.constantFrom('', '// Ours\n{ "hooks": { "failClosed": false }, }'),
    '.agents-init/policy.json': fc.constant('<<<<<<< HEAD'),
    '.prettierrc': fc.constant('{}'),
    '.prettierignore': fc.constantFrom('build', 'build\r\n'),
    'biome.json': fc.constantFrom('{}', '{ "$schema": "./schemas/1.9.4/schema.json" }'),
  },
  { requiredKeys: ['gen/a'] },
);

function synced(snapshot: Snapshot, agents): Plan {
  const plan = new Plan(snapshot);
  planSync(plan, { agents });
  return plan;
}

test('whatever the repository holds, a second sync changes nothing', () => {
  fc.assert(
    fc.property(repositories, fc.subarray([...AGENT_IDS], { minLength: 1 }), (files, agents) => {
      const first = synced(Snapshot.of(files), agents);
      expect(first.changes.length).toBeGreaterThan(0);
      expect(synced(first.after, undefined).changes.map(({ path }) => path)).toEqual([]);
    }),
    { seed: 11, numRuns: 60 },
  );
});
