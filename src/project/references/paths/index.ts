import { isSampleCode } from '../../../markdown/references/passages.ts';
import { isPlainWord, type PathMention } from '../../../markdown/references/paths.ts';
import { code } from '../../../model/prose.ts';
import { nameOf } from '../../../model/repo-path.ts';
import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { pathsEndingIn } from '../places.ts';
import type { ReferringFile } from '../referring-file.ts';
import type { StalePath } from '../stale-reference.ts';
import { pathFix } from './fix.ts';
import { locate } from './locate.ts';
import { judgeNeverSeen } from './never-seen.ts';
import type { Miscased, Suspect, Suspicion, Verdict } from './suspect.ts';
import { vanishedJudge } from './vanished.ts';

/** In running text, a name with another ending is more likely a product, a host or a member. */
const FILE_NAME = /^[a-z].*\.js$|\.(tsx?|py|go|rs|rb|java|kt|swift|cs|php|vue|sh|sql|md|ya?ml|toml)$/;
/** Such as SECURITY.md, which any project may have. */
const CONVENTION = /^[A-Z]+\.md$/;

const PLAIN_GLOB = /^(?!.*\.\.\.)[\w*./-]+$/;
/** Three or more segments. A capital in the last makes it a class or a function. */
const DEEP_PATH = /\/.+\/[^A-Z/]+$/;

type Case = Suspect & { suspicion: Suspicion };

export function findStalePaths(
  files: readonly ReferringFile[],
  snapshot: Snapshot,
  history: History,
): StalePath[] {
  const cases = files.flatMap((file) =>
    file.pathMentions.flatMap((mention) => caseOf(mention, file, snapshot, history) ?? []),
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
  if (!isWorthFinding(mention, snapshot, history)) return undefined;
  const prohibition = file.ruleAgainst(mention, mention.written);
  const rule = prohibition?.restrictions.some(({ type }) => type === 'path') ? prohibition : undefined;
  const suspicion = locate(mention, { snapshot, history, file, isRuleTarget: rule !== undefined });
  if (!suspicion) return undefined;
  if (suspicion.type === 'never-seen' && !rule && (prohibition || isVague(mention))) return undefined;
  const stance = file.stanceAt(mention);
  const isKnownToBeGone = stance === 'absent' && !(rule && suspicion.type === 'vanished');
  return isKnownToBeGone ? undefined : { file, mention, stance, rule, suspicion };
}

/** Running text is full of words like "Node.js" and "and/or", and of routes. */
function isWorthFinding(mention: PathMention, snapshot: Snapshot, history: History): boolean {
  const { form, shape, path, rest, rooted } = mention;
  if (form === 'link') return true;
  if (rooted && (shape === 'unclear' || rest !== '')) return false;
  if (path.includes('/')) return true;
  if (rooted || shape === 'unclear') return false;
  if (!isPlainWord(mention)) return shape === 'file' || /[./\\]/.test(mention.written);
  const isFileName =
    shape === 'file' && !isSampleCode(mention.passage) && FILE_NAME.test(path) && !CONVENTION.test(path);
  return (
    isFileName && pathsEndingIn(snapshot, path).length === 0 && history.vanishedEndingIn(path, '').length > 0
  );
}

/** Only history could show that it names a path. */
function isVague({ form, shape, path, rest }: PathMention): boolean {
  if (form === 'word' || (form === 'prose' && !path.includes('/'))) return true;
  // `packages/@acme/*` is how some write the scope of their packages.
  if (rest !== '') return !PLAIN_GLOB.test(rest) || path.includes('@');
  return shape === 'unclear' && (form !== 'code' || !DEEP_PATH.test(path));
}

function judgeMiscased(
  { file, mention, stance, rule }: Suspect,
  { base, actual }: Miscased,
): Verdict | undefined {
  const { form, shape, path, rooted } = mention;
  // `App\Models` is a namespace.
  if (rooted || (shape === 'unclear' && (isPlainWord(mention) || mention.written.includes('\\'))))
    return undefined;
  // Both spellings side by side are meant.
  const { start, end } = mention.passage;
  if (form !== 'link' && !path.includes('/') && file.text.slice(start, end).includes(code(nameOf(actual))))
    return undefined;
  const isClearlyOurs =
    form === 'link' || rule !== undefined || (!isPlainWord(mention) && path.includes('/'));
  if (!isClearlyOurs && stance === 'tentative') return undefined;
  return {
    evidence: { cause: 'case', actual },
    doubtful: false,
    fix: pathFix(mention, file.text, base, actual),
  };
}
