import type { PathMention } from '../../markdown/references/paths.ts';
import type { Stance } from '../../markdown/references/stance.ts';
import { childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { Rule } from '../../model/rule.ts';
import type { History, Removal } from '../../repo/history.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { locate, type Suspicion } from './locate.ts';
import { judgeNeverSeen } from './never-seen.ts';
import { pathFix } from './path-fix.ts';
import type { ReferringFile } from './referring-file.ts';
import { whenOf, type StalePath } from './stale-reference.ts';

interface Suspect<Kind = Suspicion> {
  file: ReferringFile;
  mention: PathMention;
  suspicion: Kind;
  stance: Stance;
  rule: Rule | undefined;
}

type Of<Type> = Extract<Suspicion, { type: Type }>;
type Verdict = Pick<StalePath, 'evidence' | 'doubtful' | 'fix'>;

/** Such as `.vscode/settings.json`, which the text may name as a file that any project can have. */
const TOOL_SETTINGS = /^\.(?!github\/)[\w-]+\/[\w.-]+\.(jsonc?|toml|ya?ml)$/;

export function findStalePaths(
  files: readonly ReferringFile[],
  snapshot: Snapshot,
  history: History,
): StalePath[] {
  const suspects = files.flatMap((file) => suspectsIn(file, snapshot, history));
  const removals = history.trace(
    suspects.flatMap(({ suspicion }) => (suspicion.type === 'vanished' ? suspicion.path : [])),
  );
  const removalOf = ({ suspicion }: Suspect) =>
    suspicion.type === 'vanished' ? removals.get(suspicion.path) : undefined;
  const textBefore = history.textsBefore(
    suspects.flatMap((suspect) => {
      const step = removalOf(suspect)?.step;
      return step ? earlierNamesOf(suspect.file.path).map((file) => ({ step, file })) : [];
    }),
  );

  const judge = (suspect: Suspect): Verdict | undefined => {
    const { suspicion, file, mention } = suspect;
    if (suspicion.type === 'case') return judgeCase({ ...suspect, suspicion });
    if (suspicion.type === 'unknown') return judgeUnknown({ ...suspect, suspicion }, snapshot, history);
    const removal = removalOf(suspect);
    if (!removal) return undefined;
    const wasTrue = earlierNamesOf(file.path).some((name) =>
      textBefore(removal.step, name)?.includes(mention.written),
    );
    return judgeVanished({ ...suspect, suspicion }, removal, wasTrue, snapshot);
  };

  const reported = new Set<PathMention>();
  return suspects.flatMap((suspect): StalePath[] => {
    const { file, mention, rule } = suspect;
    // One finding is enough for a branch of a drawn tree.
    const isCovered = mention.parent !== undefined && reported.has(mention.parent);
    const verdict = isCovered ? undefined : judge(suspect);
    if (isCovered || verdict) reported.add(mention);
    if (!verdict) return [];
    const { start, end, written: subject } = mention;
    return [
      {
        kind: 'path',
        file: file.path,
        start,
        end,
        subject,
        ...(rule?.kind === 'enforceable' && { rule }),
        ...verdict,
      },
    ];
  });
}

function suspectsIn(file: ReferringFile, snapshot: Snapshot, history: History): Suspect[] {
  return file.pathMentions().flatMap((mention) => {
    if (!isWorthFinding(mention)) return [];
    const suspicion = locate(mention, {
      snapshot,
      history,
      file: file.path,
      topics: () => file.topicsAt(mention),
    });
    if (!suspicion || (suspicion.type === 'unknown' && mention.form === 'word')) return [];
    const rule = file.ruleAgainst(mention.passage, (target) => target === mention.written);
    const stance = file.stanceAt(mention);
    return stance === 'absent' && rule?.kind !== 'enforceable'
      ? []
      : { file, mention, suspicion, stance, rule };
  });
}

/** Running text is full of words like "Node.js" and "and/or". */
function isWorthFinding({ form, shape, path, rest, rooted, written }: PathMention): boolean {
  if (form === 'link') return true;
  if (rooted && (shape === 'unclear' || rest !== '')) return false;
  if (path.includes('/')) return true;
  return form !== 'word' && !rooted && shape !== 'unclear' && /[./\\]/.test(written);
}

/** Teams move their instructions between these two files. */
function earlierNamesOf(file: string): string[] {
  return [...new Set([nameOf(file), 'AGENTS.md', 'CLAUDE.md'])].map((name) => childOf(parentOf(file), name));
}

function judgeCase({ file, mention, suspicion, stance }: Suspect<Of<'case'>>): Verdict | undefined {
  const isLoose = mention.form === 'word' || !mention.path.includes('/');
  if (mention.rooted || (mention.form === 'word' && mention.shape === 'unclear')) return undefined;
  if (isLoose && mention.form !== 'link' && stance !== 'present') return undefined;
  const fix = pathFix(mention, file.text, suspicion.base, suspicion.actual);
  return { evidence: { cause: 'case', actual: suspicion.actual }, doubtful: false, ...(fix && { fix }) };
}

function judgeUnknown(
  { mention, suspicion, stance, rule }: Suspect<Of<'unknown'>>,
  snapshot: Snapshot,
  history: History,
): Verdict | undefined {
  const needsToExist = rule ? guardsContents(rule) : stance === 'present' || mention.form === 'link';
  const absence = needsToExist ? judgeNeverSeen(snapshot, mention, suspicion.readings) : undefined;
  if (!absence) return undefined;
  const { doubtful, ...facts } = absence;
  return {
    evidence: { cause: 'absent', ...facts, shallow: history.isCutShort() },
    doubtful: doubtful && !rule,
  };
}

/** A rule against reading or committing a path, such as `.env`, is kept best when the path is absent. */
function guardsContents({ restrictions }: Rule): boolean {
  return restrictions.some(
    (restriction) =>
      restriction.type === 'path' && !restriction.verbs.some((verb) => verb === 'read' || verb === 'commit'),
  );
}

/** `wasTrue`: the file had these words while the path existed, so it is this path that they meant. */
function judgeVanished(
  suspect: Suspect<Of<'vanished'>>,
  { step, destination }: Removal,
  wasTrue: boolean,
  snapshot: Snapshot,
): Verdict | undefined {
  const { file, mention, suspicion, stance, rule } = suspect;
  const isSpecific =
    suspicion.direct &&
    mention.path.includes('/') &&
    !mention.rooted &&
    (mention.shape !== 'unclear' || mention.written.startsWith('./'));
  const isPointer = mention.form === 'link';
  if (!wasTrue && !isPointer && (stance !== 'present' || !mention.path.includes('/')) && !isSpecific && !rule)
    return undefined;
  // Something else ends in the same way, and may be what is meant. Only a move to there shows that it is not.
  const isAnchored = isSpecific || rule?.kind === 'enforceable' || step.commit === undefined;
  if (suspicion.namesakes.length > 0 && !(wasTrue && isAnchored && destination?.certain)) return undefined;
  if (!suspicion.direct && destination?.path.endsWith(`/${mention.path}`)) return undefined;
  const keptItsName =
    destination && (nameOf(destination.path) === nameOf(suspicion.path) || mention.shape !== 'file');
  if (rule?.kind === 'enforceable' && !guardsContents(rule) && !keptItsName) return undefined;

  const isAnyProjects = TOOL_SETTINGS.test(mention.path) && !destination && step.commit !== undefined;
  const isSure =
    isPointer ||
    (!isAnyProjects &&
      (wasTrue
        ? isSpecific || suspicion.direct || stance === 'present'
        : isSpecific && (stance === 'present' || !!rule)));
  const facts = { from: suspicion.path, when: whenOf(step) };
  if (!destination) return { evidence: { cause: 'removed', ...facts }, doubtful: !isSure };

  const { path: to, certain } = destination;
  // A directory that was poured into a larger one has no new name of its own.
  const isWhole = snapshot.filesUnder(to).length <= destination.files * 2;
  const fix =
    isSure && certain && isWhole && !suspicion.ambiguous
      ? pathFix(mention, file.text, suspicion.base, to)
      : undefined;
  return { evidence: { cause: 'moved', to, certain, ...facts }, doubtful: !isSure, ...(fix && { fix }) };
}
