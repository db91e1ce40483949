import { CONFIG_PATH } from '../../../src/model/layout.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { planConfig } from '../../../src/scaffold/files/config.ts';
import { Plan } from '../../../src/scaffold/plan.ts';

test.each([
  ['nothing', '', '{\n  "version": 1,\n  "language": "zh"\n}\n'],
  ['only a comment', '// Ours.\r\n', '// Ours.\r\n{\r\n  "version": 1,\r\n  "language": "zh"\r\n}\r\n'],
  ['a comment and tabs', '{\n\t// Ours.\n\t"language": "en"\n}\n', '{\n\t// Ours.\n\t"language": "zh"\n}\n'],
  ['curly quotes and the same value', '{ “language”：“zh” }', '{ “language”：“zh” }'],
  ['curly quotes and another value', '{ “language”：“en” }', '{ "language":"zh" }'],
])('a setting is stored in a config that holds %s', (_, before, after) => {
  const plan = new Plan(Snapshot.of({ [CONFIG_PATH]: before }));
  planConfig(plan, { language: 'zh' });
  expect(plan.after.text(CONFIG_PATH)).toBe(after);
});
