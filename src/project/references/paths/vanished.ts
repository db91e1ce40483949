import { isPlainWord } from '../../../markdown/references/paths.ts';
import { childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import type { History, Removal } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { isMissingFromListing } from '../listings.ts';
import { similarPath } from '../names.ts';
import { whenOf } from '../stale-reference.ts';
import { pathFix } from './fix.ts';
import { mayRightlyBeAbsent, type Confidence, type Suspect, type Vanished, type Verdict } from './suspect.ts';
import { isMadeLocally, isToolConvention } from './well-known.ts';

/** One rival may be a translation or an earlier place of the same file. */
const MIN_RIVALS_OF_A_KIND = 2;

interface Facts extends Suspect, Vanished, Removal {
  /** The instruction file had these words while the path existed. It takes a git call, so it is asked last. */
  wasTrue: () => boolean;
}

/** Asks git about all the vanished paths at once, and then judges one mention at a time. */
export function vanishedJudge(
  snapshot: Snapshot,
  history: History,
  all: readonly { file: string; path: string }[],
) {
  const removals = history.trace(all.map(({ path }) => path));
  const wanted = all.flatMap(({ file, path }) => {
    const step = removals.get(path)?.step;
    return step ? earlierNamesOf(file).map((name) => ({ step, file: name })) : [];
  });
  const textBefore = history.textsBefore(wanted);
  return (suspect: Suspect, vanished: Vanished): Verdict | undefined => {
    const removal = removals.get(vanished.path);
    // A directory that was only emptied may fill again.
    if (!removal || (!removal.destination && snapshot.exists(vanished.path))) return undefined;
    const wasTrue = () =>
      earlierNamesOf(suspect.file.path).some((name) =>
        textBefore(removal.step, name)?.includes(suspect.mention.written),
      );
    const facts = { ...suspect, ...vanished, ...removal, wasTrue };
    const confidence = isStillRight(facts) ? undefined : confidenceOf(facts);
    return confidence && verdictOf(facts, confidence === 'doubtful', snapshot);
  };
}

/** Teams move their instructions between these two files. */
function earlierNamesOf(file: string): string[] {
  return [...new Set([nameOf(file), 'AGENTS.md', 'CLAUDE.md'])].map((name) => childOf(parentOf(file), name));
}

/** It spells out the way to the vanished path, so it hardly fits by chance. */
function isSpecific({ direct, mention: { path, shape, rooted, written } }: Facts): boolean {
  // Two plain words may be a branch, a package or "and/or".
  const minDepth = shape === 'unclear' && !written.startsWith('./') ? 3 : 2;
  return direct && !rooted && path.split('/').length >= minDepth;
}

function isListed({ mention, file, base }: Facts): boolean {
  return isMissingFromListing(mention, file, base);
}

function isStillRight(facts: Facts): boolean {
  const { mention, rule, path, direct, hasNamesake, step, destination, wasTrue } = facts;
  if (rule) {
    // `.env` that became `.env.example` is gone on purpose; a secret that only moved still needs its rule.
    const hasOnlyMoved =
      destination && (mention.shape !== 'file' || nameOf(destination.path) === nameOf(path));
    return mayRightlyBeAbsent(rule) && !hasOnlyMoved;
  }
  if (hasNamesake && isListed(facts)) return false;
  if (hasNamesake) return !(destination?.certain && (isSpecific(facts) || !step.commit) && wasTrue());
  return !direct && destination?.path.endsWith(`/${mention.path}`) === true;
}

function confidenceOf(facts: Facts): Confidence {
  const { mention, rule, stance, direct, rivals, destination, wasTrue } = facts;
  if (stance === 'absent') return destination && wasTrue() ? 'sure' : undefined;
  if (rule) return !destination && facts.step.commit && isMadeLocally(mention.path) ? 'doubtful' : 'sure';
  if (mention.form === 'link') return 'sure';
  // `.claude/settings.json` does not mean the one that some `demo/` had.
  if (!direct && isToolConvention(mention.path, mention.shape !== 'file')) return undefined;
  const isAsserted = stance !== 'tentative';
  const isBare = !mention.path.includes('/');
  if (isBare && isPlainWord(mention)) return isAsserted && rivals === 0 && wasTrue() ? 'sure' : undefined;
  const isPlainlyOurs = isSpecific(facts) || isListed(facts);
  const isMeant = (isPlainlyOurs && isAsserted) || ((direct || isAsserted) && wasTrue());
  if (isMeant) return mayMeanAKind(facts) ? 'doubtful' : 'sure';
  return isSpecific(facts) || (isAsserted && !isBare) || wasTrue() ? 'doubtful' : undefined;
}

/** Such a name outlives the files that happened to have it. A move, or a change under way, is worth knowing even so. */
function mayMeanAKind({ mention: { path, shape, rest }, rivals, step, destination }: Facts): boolean {
  if (!step.commit || (destination && path.includes('/'))) return false;
  const hasPlaceholder = /[<$…]|\{[^,]*\}|\.\.\./.test(rest);
  if (destination) return hasPlaceholder;
  const wasCommon = rivals >= MIN_RIVALS_OF_A_KIND && !path.includes('/');
  return hasPlaceholder || wasCommon || isMadeLocally(path) || isToolConvention(path, shape !== 'file');
}

function verdictOf(facts: Facts, doubtful: boolean, snapshot: Snapshot): Verdict {
  const { file, mention, base, path: from, rivals, step, destination } = facts;
  const when = whenOf(step);
  if (!destination)
    return { evidence: { cause: 'removed', from, when, similar: similarPath(snapshot, from) }, doubtful };
  const { path: to, certain, files } = destination;
  // A directory that was poured into a larger one has no new name of its own.
  const isWhole = nameOf(to) === nameOf(from) || snapshot.filesUnder(to).length <= files * 2;
  const fix =
    certain && isWhole && !doubtful && rivals === 0 ? pathFix(mention, file.text, base, to) : undefined;
  return { evidence: { cause: 'moved', from, to, certain, when }, doubtful, fix };
}
