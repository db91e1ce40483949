import { buildDemoRepository } from '../../scripts/demo-repository.js';
import { ScratchRepo, type Files } from './scratch-repo.ts';

/** The demo's monorepo, with `files` committed on top. */
export function logisticsRepo(files: Files = {}): ScratchRepo {
  const repo = new ScratchRepo({}, { git: false });
  buildDemoRepository(repo.root);
  if (Object.keys(files).length > 0) repo.write(files).commit('Add more files');
  return repo;
}

export function findingsOf(repo: ScratchRepo, ...args: string[]) {
  return JSON.parse(repo.cli(['lint', '--format', 'json', ...args]).stdout).findings;
}

export function changedFiles(repo: ScratchRepo): string[] {
  const lines = repo.git('status', '--porcelain', '--untracked-files=all', '--ignored').split('\n');
  return lines.filter(Boolean).map((line) => line.trim().replace(/^\S+\s+/, ''));
}
