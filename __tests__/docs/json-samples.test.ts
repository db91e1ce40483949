// The JSON that the manual shows is what the product takes.
import fs from 'node:fs';
import path from 'node:path';
import { lintProject } from '../../src/lint/index.ts';
import { parseAnswers } from '../../src/scaffold/answers.ts';
import { projectOf } from '../support/project.ts';
import { PROJECT_ROOT } from '../support/scratch-repo.ts';

function sampleUnder(page: string, heading: string): string {
  const text = fs.readFileSync(path.join(PROJECT_ROOT, 'docs', page), 'utf8');
  return /```json\n([^]*?)```/.exec(text.split(`\n## ${heading}\n`)[1])[1];
}

test.each([
  ['configuration.md', 'config.json'],
  ['checks.md', 'Leaving findings out'],
  ['report.md', 'Dismissing an entry'],
])('the config in %s under "%s" is read whole, and lint knows its check ids', async (page, heading) => {
  const sample = sampleUnder(page, heading);
  const project = projectOf({ '.agents-init/config.json': sample });
  expect(project.config).toMatchObject(JSON.parse(sample));
  await expect(lintProject(project)).resolves.toHaveProperty('findings');
});

test('the answers in configuration.md are read whole', () => {
  const sample = sampleUnder('configuration.md', 'Answers');
  expect(parseAnswers('answers.json', Buffer.from(sample))).toMatchObject(JSON.parse(sample));
});
