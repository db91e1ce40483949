import type { PathMention } from '../../../markdown/references/paths.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { ReferringFile } from '../referring-file.ts';
import type { StalePath } from '../stale-reference.ts';
import { pathFix } from './fix.ts';
import { locate } from './locate.ts';
import { judgeNeverSeen } from './never-seen.ts';
import type { Miscased, Suspect, Suspicion, Verdict } from './suspect.ts';
import { vanishedJudge } from './vanished.ts';

type Case = Suspect & { suspicion: Suspicion };

export function findStalePaths(
  files: readonly ReferringFile[],
  snapshot: Snapshot,
  history: History,
): StalePath[] {
  const cases = files.flatMap((file) =>
    file.pathMentions().flatMap((mention) => caseOf(mention, file, snapshot, history) ?? []),
  );
  const vanished = cases.flatMap(({ file, suspicion }) =>
    suspicion.type === 'vanished' ? { file: file.path, path: suspicion.path } : [],
  );
  const judgeVanished = vanishedJudge(snapshot, history, vanished);
  const judge = ({ suspicion, ...suspect }: Case) => {
    if (suspicion.type === 'miscased') return judgeMiscased(suspect, suspicion);
    if (suspicion.type === 'vanished') return judgeVanished(suspect, suspicion);
    return judgeNeverSeen(suspect, suspicion, snapshot, history);
  };

  const reported = new Set<PathMention | undefined>();
  return cases.flatMap((one): StalePath[] => {
    const { file, mention, rule } = one;
    // One finding is enough for a branch of a drawn tree.
    const isCovered = reported.has(mention.parent);
    const verdict = isCovered ? undefined : judge(one);
    if (isCovered || verdict) reported.add(mention);
    return verdict
      ? [{ kind: 'path', ...file.placeOf(mention), subject: mention.written, rule, ...verdict }]
      : [];
  });
}

function caseOf(
  mention: PathMention,
  file: ReferringFile,
  snapshot: Snapshot,
  history: History,
): Case | undefined {
  if (!isWorthFinding(mention)) return undefined;
  const prohibition = file.ruleAgainst(mention, mention.written);
  const rule = prohibition?.restrictions.some(({ type }) => type === 'path') ? prohibition : undefined;
  const suspicion = locate(mention, { snapshot, history, file, isRuleTarget: rule !== undefined });
  if (!suspicion) return undefined;
  const isVague =
    mention.form === 'word' || mention.shape === 'unclear' || mention.rest !== '' || mention.rooted;
  if (suspicion.type === 'never-seen' && !rule && (isVague || prohibition)) return undefined;
  const stance = file.stanceAt(mention);
  const isKnownToBeGone = stance === 'absent' && !(rule && suspicion.type === 'vanished');
  return isKnownToBeGone ? undefined : { file, mention, stance, rule, suspicion };
}

/** Running text is full of words like "Node.js" and "and/or", and of routes. */
function isWorthFinding({ form, shape, path, rest, rooted, written }: PathMention): boolean {
  if (form === 'link') return true;
  if (rooted && (shape === 'unclear' || rest !== '')) return false;
  if (path.includes('/')) return true;
  return form !== 'word' && !rooted && shape !== 'unclear' && /[./\\]/.test(written);
}

function judgeMiscased(
  { file, mention, stance, rule }: Suspect,
  { base, actual }: Miscased,
): Verdict | undefined {
  const { form, shape, path, rooted } = mention;
  if (rooted || (form === 'word' && shape === 'unclear')) return undefined;
  const isClearlyOurs = form === 'link' || rule !== undefined || (form !== 'word' && path.includes('/'));
  if (!isClearlyOurs && stance === 'tentative') return undefined;
  return {
    evidence: { cause: 'case', actual },
    doubtful: false,
    fix: pathFix(mention, file.text, base, actual),
  };
}
