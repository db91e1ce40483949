// What earlier releases stored, and what programs were written against. These lists only ever grow.
import fs from 'node:fs';
import path from 'node:path';
import { parse as parseYaml } from 'yaml';
import { CHECKS } from '../src/checks/index.ts';
import { judgeOnPaper } from '../src/guard/index.ts';
import { parsePolicy } from '../src/model/policy.ts';
import { readProofs } from '../src/project/proofs.ts';
import { parseAnswers } from '../src/scaffold/answers.ts';
import { projectOf } from './support/project.ts';
import { PROJECT_ROOT, ScratchRepo } from './support/scratch-repo.ts';

const FORMATS = path.join(PROJECT_ROOT, '__tests__/fixtures/formats');
const FILES = [
  'services/billing/a',
  'db/migrations/1.sql',
  'db/migrations/HEAD.sql',
  'api/gen/a',
  'CHANGELOG.md',
  'vendor/README.md',
];
const words = (text) => text.trim().split(/\s+/);

describe.each(fs.readdirSync(FORMATS))('format version %s', (version) => {
  const stored = (file) => fs.readFileSync(path.join(FORMATS, version, file), 'utf8');
  const content = (file) =>
    Object.fromEntries(Object.entries(JSON.parse(stored(file))).filter(([key]) => key !== 'version'));
  const project = projectOf({
    ...Object.fromEntries(FILES.map((file) => [file, ''])),
    'AGENTS.md': stored('rules.md'),
    '.agents-init/config.json': stored('config.json'),
    '.agents-init/proofs.json': stored('proofs.json'),
  });

  test('the config, the answers and the proofs open whole', () => {
    expect(project.config).toMatchObject(content('config.json'));
    expect(parseAnswers('answers.json', Buffer.from(stored('answers.json')))).toMatchObject(
      content('answers.json'),
    );
    expect(readProofs(project.snapshot)).toMatchObject(content('proofs.json').proofs);
  });

  test('the wording compiles to the stored policy', () => {
    expect(project.compiled).toEqual(parsePolicy(stored('policy.json')).rules);
  });

  test('the guard enforces that policy', () => {
    const write = (file) =>
      judgeOnPaper(
        parsePolicy(stored('policy.json')),
        { type: 'write', cwd: '', path: file },
        { files: FILES },
      );
    const decisions = ['db/migrations/1.sql', 'db/migrations/HEAD.sql', 'services/billing/a'].map(
      (file) => write(file)?.decision,
    );
    expect(decisions).toEqual(['deny', undefined, 'ask']);
  });
});

describe('the command line', () => {
  const repo = new ScratchRepo({ 'AGENTS.md': 'Never edit `gen/`.\n', 'gen/a': '' });

  test.each([
    ['init', '--yes --answers --save-answers --agents --lang --action-ref --dry-run'],
    ['sync', '--agents --check'],
    ['lint', '--base --fix --fail-on --format'],
    ['rules', '--format'],
    ['explain', '--agent --format'],
    ['verify', '--live --yes --record --agent --client --format'],
    ['report', '--format'],
    ['add', '--why --instead --who'],
    ['remove', '--dry-run'],
  ])('%s takes %s', (command, flags) => {
    expect(words(repo.cli([command, '--help']).stdout)).toEqual(expect.arrayContaining(words(flags)));
  });

  test.each([
    ['lint', 'findings', 'check severity file line column message help subject fixable'],
    ['rules', 'rules', 'id file line endLine text tier kind targets except branches backing'],
    ['explain --agent codex', 'files', 'path when bytes loadedBytes tokens sha256 reason'],
    ['report', 'entries', 'id kind file line subject evidence action'],
    ['verify', 'results', 'rule agent tier state probes'],
  ])('the JSON of %s has %s with %s', (command, list, fields) => {
    const [first] = JSON.parse(repo.cli([...words(command), '--format', 'json']).stdout)[list];
    expect(Object.keys(first)).toEqual(expect.arrayContaining(words(fields)));
  });
});

test.each([
  ['.agents-init/config.json', 'lint', 2],
  ['.agents-init/policy.json', 'lint', 1],
  ['.agents-init/policy.json', 'sync', 2],
  ['answers.json', 'init --answers answers.json', 2],
])('with a %s from a later release, %s says to upgrade and leaves it alone', (file, command, exitCode) => {
  const repo = new ScratchRepo({ 'AGENTS.md': 'Never edit `gen/`.\n', 'gen/a': '' });
  repo.cli(['sync']);
  repo.write({ [file]: '{ "version": 99, "novelty": true }' }).commit('Upgrade');
  const { status, stdout, stderr } = repo.cli(words(command));
  expect(stdout + stderr).toContain('Upgrade agents-init');
  expect([status, repo.git('status', '--porcelain')]).toEqual([exitCode, '']);
});

test('every check keeps its id', () => {
  const ids = `conditional-rule conflicting-rules duplicate-rule exposed-secret hook-inactive invisible-character
    load-budget missing-tier not-loaded rule-violated rule-weakened skill-metadata skill-reference stale-command
    stale-path token-budget unbacked-rule unreadable-file vague-rule`;
  expect(CHECKS.map(({ id }) => id)).toEqual(expect.arrayContaining(words(ids)));
});

test('the Action keeps its inputs and outputs', () => {
  const { inputs, outputs } = parseYaml(fs.readFileSync(path.join(PROJECT_ROOT, 'action.yml'), 'utf8'));
  expect(Object.keys(inputs)).toEqual(
    expect.arrayContaining(words('mode github-token fail-on comment working-directory sarif-file')),
  );
  expect(Object.keys(outputs)).toEqual(
    expect.arrayContaining(words('result errors warnings notices stale url')),
  );
});
