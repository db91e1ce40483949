import { findingsAsAnnotations } from '../../../src/render/findings/annotations.ts';
import { commandsIn } from '../../support/github/runner.ts';

const FINDING = {
  check: 'stale-path',
  severity: 'warning',
  file: 'a,b: 100%.md',
  line: 4,
  column: 3,
  message: '50% gone',
  help: 'Mend.',
};
const annotate = (findings, remarks?) =>
  commandsIn(
    findingsAsAnnotations(
      findings.map((fields) => ({ ...FINDING, ...fields })),
      remarks,
    ),
  );

test.each([
  [{ endColumn: 9 }, { endLine: '4', col: '3', endColumn: '8' }],
  [{ endLine: 6, endColumn: 2 }, { endLine: '6' }],
])('the span %j becomes %j', (span, properties) => {
  const shared = {
    command: 'warning',
    title: 'agents-init stale-path',
    file: FINDING.file,
    line: '4',
    message: '50% gone\nMend.',
  };
  expect(annotate([span])).toEqual([{ ...shared, ...properties }]);
});

test.each([
  [10, [], '50% gone'],
  [11, [], '2 more warnings'],
  [10, ['No base.'], '2 more warnings'],
])('%i warnings and the remarks %j fill exactly the ten places', (amount, remarks, last) => {
  const annotations = annotate(Array(amount).fill({}), remarks);
  expect([annotations.length, annotations[9].message]).toEqual([10, expect.stringContaining(last)]);
});

test('severe findings come first, and older ones not at all', () => {
  const annotations = annotate([{ severity: 'notice' }, { new: false }, { severity: 'error' }]);
  expect(annotations.map(({ command }) => command)).toEqual(['error', 'notice']);
});
