import { CONFIG_PATH } from '../../../src/model/layout.ts';
import { ALL_AGENTS, changedFiles } from '../../support/cli.ts';
import { logisticsRepo } from '../../support/logistics.ts';
import { syncedLogistics } from './synced.ts';

test('leaves only the Markdown, with every other file as it was', () => {
  const repo = logisticsRepo({
    '.claude/settings.json': '{\n    "model": "theirs"\n}\n',
    '.codex/hooks.json': '',
    '.gemini/settings.json': '{ "hooks": { "BeforeTool": [] } }\n',
    '.prettierrc': '{}\n',
    '.prettierignore': 'build/\n',
  });
  repo.cli(['init', '--yes', '--agents', ALL_AGENTS]);
  const afterInit = changedFiles(repo);
  repo.cli(['remove', '--dry-run']);
  expect(changedFiles(repo)).toEqual(afterInit);

  expect(repo.cli(['remove']).status).toBe(0);
  expect(changedFiles(repo)).toEqual(afterInit.filter((file) => file.endsWith('.md')));
  expect(repo.cli(['remove']).stdout).toContain('Nothing to remove');
});

test('keeps and names the files that it did not write', () => {
  const theirs = {
    '.agents-init/notes.md': 'Ours.\n',
    '.github/workflows/agents-init.yml': 'name: deploy\n',
  };
  const repo = logisticsRepo().write(theirs);
  repo.cli(['init', '--yes']);
  expect(repo.cli(['remove']).stderr).toContain(
    'Kept `.agents-init/notes.md` and `.github/workflows/agents-init.yml`',
  );
  expect(Object.keys(theirs).map((file) => repo.read(file))).toEqual(Object.values(theirs));
});

test('does not claim to remove what a sparse checkout keeps off the disk', () => {
  const repo = syncedLogistics();
  repo.git('sparse-checkout', 'set', 'services');
  const { status, stderr } = repo.cli(['remove']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('outside the sparse checkout')]);
});

test('works when the config is broken', () => {
  const repo = syncedLogistics().write({ [CONFIG_PATH]: '{ oops' });
  expect([repo.cli(['remove']).status, repo.exists('.agents-init')]).toEqual([0, false]);
});
