import { context } from '@actions/github';
import type { Project } from '../project/project.ts';
import { encodePath } from '../render/findings/links.ts';
import type { UrlOf } from '../render/markdown/inline.ts';
import { findCommit } from '../repo/changes.ts';

/** Links to lines of the commit that was checked, or of the base for a file that the change deletes. */
export function linker({ git, snapshot }: Project, base?: Project): UrlOf {
  const repository = `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}`;
  const checked = { snapshot, commit: (git && findCommit(git, 'HEAD')) ?? context.sha };
  return (file, line) => {
    const commit = [checked, base].find((side) => side?.snapshot.exists(file))?.commit;
    // Without "plain", GitHub renders Markdown and has no lines to point at.
    return commit && `${repository}/blob/${commit}/${encodePath(file)}?plain=1#L${line}`;
  };
}
