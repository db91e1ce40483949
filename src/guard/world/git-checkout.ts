import type { spawnSync } from 'node:child_process';
import { expandBraces } from '../../model/path-pattern.ts';
import { lazy } from '../lazy.ts';
import { GIT_TIMEOUT_MS, LimitError } from '../limits.ts';
import { joinLines, linesOf } from '../unknown.ts';
import { findGitDirectories, symbolicRef } from './git-directory.ts';
import type { Checkout, GitState } from './world.ts';

// A repository's config can name a file-system monitor, and the guard runs none of its code.
const SAFE_OPTIONS = ['--no-optional-locks', '-c', 'core.fsmonitor=false'];
const DIFF = ['diff', '--name-only', '--no-renames', '--relative', '-z'];
const OTHERS = ['ls-files', '-z', '--others', '--exclude-standard'];

const LISTINGS: Record<Exclude<GitState, 'addable'>, string[]> = {
  tracked: ['ls-files', '-z'],
  // `ls-files --modified` would look at every file on disk before it applies the patterns.
  changed: DIFF,
  staged: [...DIFF, '--cached', '--diff-filter=d'],
  untracked: OTHERS,
  ignored: [...OTHERS, '--ignored'],
};

interface Site {
  /** The root in the system's own spelling. */
  directory: string;
  baseBranch?: string;
  exists: (path: string) => boolean;
  spawn: () => typeof spawnSync;
}

/** A work tree on disk. Without git it has no branch and no changes, and what exists counts as on the base branch. */
export class GitCheckout implements Checkout {
  readonly root: string;
  private readonly site: Site;
  private readonly gitDirectories = lazy(() => findGitDirectories(this.site.directory));

  constructor(root: string, site: Site) {
    this.root = root;
    this.site = site;
  }

  branch(): string | undefined {
    const directories = this.gitDirectories();
    const ref = directories && symbolicRef(directories.own, 'HEAD');
    // A repository that stores its refs in tables leaves this placeholder in the file.
    const real = ref === 'refs/heads/.invalid' ? this.git(['symbolic-ref', '-q', 'HEAD'])?.trim() : ref;
    return real?.replace('refs/heads/', '');
  }

  onBase(paths: readonly string[]): string[] {
    const candidates = this.baseCandidates();
    const names = paths.filter((path) => !path.includes('\n'));
    const questions = candidates.flat().flatMap((ref) => [ref, ...names.map((path) => `${ref}:./${path}`)]);
    const answers = linesOf(
      this.git(['cat-file', '--batch-check=%(objecttype)'], joinLines(questions)) ?? '',
    );
    const types = new Map(questions.map((question, index) => [question, answers[index]]));
    const base = candidates.find((refs) => refs.some((ref) => types.get(ref) === 'commit'));
    if (!base) return paths.filter(this.site.exists);
    return names.filter((path) => base.some((ref) => types.get(`${ref}:./${path}`) === 'blob'));
  }

  ignored(paths: readonly string[]): string[] {
    if (paths.length === 0) return [];
    return linesOf(this.git(['check-ignore', '-z', '--stdin'], joinLines(paths, '\0')) ?? '', '\0');
  }

  filesIn(state: GitState, patterns: readonly string[]): string[] {
    if (state !== 'addable') return this.list(LISTINGS[state], patterns) ?? [];
    // Mostly no tracked file matches, and then there is no need to ask which have changed.
    const tagged = this.list([...OTHERS, '--cached', '-t'], patterns) ?? [];
    const untracked = tagged.filter((line) => line.startsWith('?')).map((line) => line.slice('? '.length));
    return untracked.length < tagged.length
      ? [...untracked, ...this.filesIn('changed', patterns)]
      : untracked;
  }

  differingFrom(revision: string, patterns: readonly string[]): string[] | undefined {
    return this.list([...DIFF, '--end-of-options', revision], patterns);
  }

  rewoundBy(revision: string, patterns: readonly string[]): string[] {
    if (patterns.length === 0) return [];
    for (const base of this.baseCandidates().flat()) {
      const shared = this.git(['merge-base', '--end-of-options', base, 'HEAD'])?.trim();
      if (shared) return this.differingFrom(`${revision}...${shared}`, patterns) ?? [];
    }
    return [];
  }

  isBase(revision: string): boolean {
    const spellings = [revision, `refs/heads/${revision}`, `refs/remotes/${revision}`];
    return this.baseCandidates().some((refs) => refs.some((ref) => spellings.includes(ref)));
  }

  /** In order of preference; each is a local branch with its copy on the remote. */
  private baseCandidates(): string[][] {
    const directories = this.gitDirectories();
    const remoteHead = directories && symbolicRef(directories.common, 'refs/remotes/origin/HEAD');
    const named = this.site.baseBranch ?? remoteHead?.replace('refs/remotes/origin/', '');
    const branches = named === undefined ? ['main', 'master'] : [named];
    return [...branches.map((name) => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]), ['HEAD']];
  }

  private list(command: readonly string[], patterns: readonly string[]): string[] | undefined {
    const pathspecs = patterns.filter(canBeArgument).flatMap(toPathspecs);
    if (pathspecs.length === 0) return [];
    const output = this.git([...command, '--', ...pathspecs]);
    return output === undefined ? undefined : linesOf(output, '\0');
  }

  /** Undefined when git says no or is not there. */
  private git(args: readonly string[], input?: string): string | undefined {
    if (!this.gitDirectories() || !args.every(canBeArgument)) return undefined;
    const { status, signal, stdout, error } = this.site.spawn()('git', [...SAFE_OPTIONS, ...args], {
      cwd: this.site.directory,
      input,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'ignore'],
      encoding: 'utf8',
      timeout: GIT_TIMEOUT_MS,
      maxBuffer: Infinity,
    });
    if (signal) throw new LimitError('git took too long to answer');
    if (error?.message.includes('E2BIG')) throw new LimitError('it names too many files');
    return status === 0 ? stdout : undefined;
  }
}

function canBeArgument(text: string): boolean {
  return !text.includes('\0');
}

/** With wildcards they match a little more than the pattern does, in the form that git is quickest at. */
function toPathspecs(pattern: string): string[] {
  return expandBraces(pattern.replace(/\/$/, '')).map((alternative) => {
    if (!/[*?]/.test(alternative)) return `:(literal)${alternative || '.'}`;
    return `./${alternative.replace(/[[\\]/g, '\\$&').replaceAll('**/', '*')}*`;
  });
}
