import type { Git } from '../../repo/git.ts';

const USUAL_NAMES = ['main', 'master', 'develop', 'trunk'];

/** The remote's default branch; else a branch with a usual name; else the only one. */
export function defaultBranchOf(git: Git | undefined): string | undefined {
  if (!git) return undefined;
  const declared = git.ask(['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (declared) return declared.replace('refs/remotes/origin/', '');
  const refs = git.ask(['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes/origin']) ?? '';
  const branches = new Set(refs.match(/(?<=^refs\/(?:heads|remotes\/origin)\/).+/gm));
  const usual = USUAL_NAMES.find((name) => branches.has(name));
  return usual ?? (branches.size <= 1 ? git.ask(['symbolic-ref', '--quiet', '--short', 'HEAD']) : undefined);
}
