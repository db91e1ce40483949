import { loadProject } from '../../../src/project/project.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { planBoundaryMove, planGuidanceMarks } from '../../../src/scaffold/instructions/adopt.ts';
import { Plan } from '../../../src/scaffold/plan.ts';
import { projectOf } from '../../support/project.ts';

const OTHER = '\n\nNever run `npm publish`.\n';

test.each([
  ['a bullet', '- Never edit `gen/`.'],
  ['a wrapped bullet with notes', '- Never edit\n  `gen/`. Why: it is\n  generated.'],
  ['a sentence among others', 'Be brief. Do not edit `gen/`. Read the\ndocs first.'],
  ['a table row', '| Path | Rule |\n|---|---|\n| `gen/` | Never edit |'],
  ['a sentence with a list of targets', 'Do not edit these:\n\n- `gen/`\n- `out/`'],
  ['a Chinese bullet', '- 禁止编辑 `gen/`。'],
])('%s can be marked as guidance, which takes that rule alone out of the policy', (_, text) => {
  const project = projectOf({ 'AGENTS.md': text + OTHER, 'gen/a': '', 'out/a': '' });
  const [marked, ...others] = project.compiled.map(({ id }) => id);
  expect(marked).toMatch(/gen/);

  const plan = new Plan(project.snapshot);
  planGuidanceMarks(plan, project, [marked], 'en');
  expect(loadProject({ snapshot: plan.after }).compiled.map(({ id }) => id)).toEqual(others);
  expect(plan.after.text('AGENTS.md').replace(' (Guidance only.)', '')).toBe(text + OTHER);
});

test('a mark that would take a second rule with it is not made', () => {
  const project = projectOf({ 'AGENTS.md': 'Do not edit `gen/`. Never run `make clean`.', 'gen/a': '' });
  const plan = new Plan(project.snapshot);
  planGuidanceMarks(plan, project, [project.compiled[0].id], 'en');
  expect([plan.changes, plan.notes]).toEqual([
    [],
    [expect.stringContaining('AGENTS.md:1 holds several rules')],
  ]);
});

test('boundaries past the byte limit can be moved to the top', () => {
  const filler = 'Some words about the design.\n\n'.repeat(1200);
  const plan = new Plan(
    Snapshot.of({ 'AGENTS.md': `# T\n\n## Use\n\n${filler}## Never\n\n- Lie.\n\n## End\n` }),
  );
  planBoundaryMove(plan);
  expect(plan.after.text('AGENTS.md')).toBe(`# T\n\n## Never\n\n- Lie.\n\n## Use\n\n${filler}## End\n`);
});
