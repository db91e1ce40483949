import { plain } from '../render/plain.ts';
import { openRepository, type Repository } from '../repo/repository.ts';
import { tell } from './terminal.ts';

/** The repository around the current directory. Says so when git should work there and does not. */
export function repositoryHere(): Repository {
  const repository = openRepository(process.cwd());
  if (repository.gitFailure) {
    tell(plain(`Going on without git, and so without history or a base branch: ${repository.gitFailure}`));
  }
  return repository;
}
