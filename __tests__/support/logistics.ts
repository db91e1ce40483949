import { buildDemoRepository } from '../../scripts/demo-repository.js';
import { ScratchRepo, type Files } from './scratch-repo.ts';

export { findingsOf } from './cli.ts';

/** The demo's monorepo, with `files` committed on top. */
export function logisticsRepo(files: Files = {}): ScratchRepo {
  const repo = new ScratchRepo({}, { git: false });
  buildDemoRepository(repo.root);
  if (Object.keys(files).length > 0) repo.write(files).commit('Add more files');
  return repo;
}
