import { groupBy } from '../../../model/group-by.ts';
import { code } from '../../../model/prose.ts';
import { readCodeowners } from '../../../repo/codeowners.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { covers, filesCovered } from '../../covered-files.ts';
import type { Project } from '../../project.ts';
import { fromGitPattern } from '../patterns.ts';
import { isInert, isSidePath } from '../scope.ts';
import type { PathGroup, Proposal } from '../types.ts';
import { NOTES } from './notes.ts';
import { pathProposal } from './path-proposal.ts';

const MOST_TEAMS = 3;
const MOST_ENTRIES_READ = 500;
const EVERYTHING = /^\/?(\*\*?\/?)*$/;
const SENSITIVE = /billing|payment|auth|security|crypto|secret|infra|terraform|deploy|licen[cs]/i;

/** Asking about more than this share of the files or commits would be asking all day. */
const LARGEST_SHARE_OF_FILES = 1 / 2;
const LARGEST_SHARE_OF_COMMITS = 1 / 10;
const TOLERATED_COMMITS = 3;

/** Ask first for the parts that have owners of their own. A line for everything says nothing about any part. */
export function proposeOwners(project: Project): Proposal[] {
  const teams = [...groupBy(ownedParts(project.snapshot), (part) => part.who)];
  const isSensitive = (parts: PathGroup[]) => Number(parts.some(({ paths }) => SENSITIVE.test(paths.join())));
  const why = NOTES[project.config.language].ownersReview;
  return teams
    .sort((a, b) => isSensitive(b[1]) - isSensitive(a[1]))
    .slice(0, MOST_TEAMS)
    .map(([who, parts]) => {
      const proposal = pathProposal(project, parts, ['edit'], { topic: 'owners', tier: 'ask', who, why });
      // Where every part has an owner, the file assigns reviewers and marks nothing as special.
      const isSpecial = teams.length <= MOST_TEAMS;
      return { ...proposal, confident: proposal.confident && isSpecial && isSeldomEdited(proposal) };
    });
}

function isSeldomEdited({ replay }: Proposal): boolean {
  if (!replay) return true;
  return replay.stopped.length <= Math.max(TOLERATED_COMMITS, replay.examined * LARGEST_SHARE_OF_COMMITS);
}

function ownedParts(snapshot: Snapshot): (PathGroup & { who: string })[] {
  const { file = '', entries = [] } = readCodeowners(snapshot) ?? {};
  const lastCatchAll = entries.findLastIndex(({ pattern }) => EVERYTHING.test(pattern));
  const everyone = entries[lastCatchAll]?.owners ?? [];
  const parts = entries
    .slice(lastCatchAll + 1)
    .slice(0, MOST_ENTRIES_READ)
    .map(({ pattern, owners }) => ({ owners, path: anchor(snapshot, pattern) }));
  const unowned = parts.filter(({ owners }) => owners.length === 0).map(({ path }) => path);
  return parts.flatMap(({ path, owners }) => {
    const hasOwnOwners = owners.some((owner) => !everyone.includes(owner));
    if (!hasOwnOwners || isSidePath(path) || /CODEOWNERS|\.md$/.test(path)) return [];
    const files = filesCovered(snapshot, [path]).filter((owned) => !isInert(owned));
    if (files.length === 0 || files.length > snapshot.files.length * LARGEST_SHARE_OF_FILES) return [];
    return {
      paths: [path],
      except: unowned.filter((other) => files.some((owned) => covers([other], owned))),
      who: owners.map(code).join(', '),
      evidence: `${code(file)} gives it its own owners`,
      confident: path.endsWith('/'),
    };
  });
}

/** People write `billing/` for the one at the root, although it matches at any depth. */
function anchor(snapshot: Snapshot, pattern: string): string {
  const meansRoot = !pattern.startsWith('/') && snapshot.exists(pattern.replace(/\/$/, ''));
  return fromGitPattern(snapshot, '', meansRoot ? `/${pattern}` : pattern);
}
