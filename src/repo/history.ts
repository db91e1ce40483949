import { nameOf, parentOf } from '../model/repo-path.ts';
import type { Git } from './git.ts';
import { destinationIn, removalsIn, removedBy, type Destination } from './history/destination.ts';
import { StepReader, type Step } from './history/steps.ts';
import { PathIndex, pathsBelow } from './path-index.ts';
import type { Snapshot } from './snapshot.ts';
import { decodeText } from './text.ts';

export type { Step };

/** How many moves of one path are followed. Each costs at most one git call, for all paths together. */
const MAX_MOVES = 4;

export interface Removal {
  step: Step;
  /** Where it is now. */
  destination?: Destination;
}

interface HistorySource {
  snapshot: Snapshot;
  git?: Git | undefined;
  /** Set when the snapshot is not the work tree. */
  commit?: string | undefined;
}

/** What became of the paths that a snapshot no longer has. Git is asked nothing until an answer needs it. */
export class History {
  private readonly source: HistorySource;
  private readonly reader: StepReader | undefined;
  private readonly underReview: Step | undefined;
  private readonly examined = new Map<Step, Step>();
  private allSteps?: readonly Step[];
  private removals?: { steps: Map<string, Step>; files: string[]; index: PathIndex };

  /** `underReview` is the change since a base commit, which a shallow clone may know nothing else about. */
  constructor(source: HistorySource, underReview?: Step) {
    this.source = source;
    this.reader = source.git && new StepReader(source.git);
    this.underReview = underReview;
  }

  /** The vanished files and directories below `directory` whose last segments are `ending`, the latest to go first. */
  vanishedEndingIn(ending: string, directory: string): string[] {
    const { index, steps } = this.removed();
    const timeOf = (path: string) => steps.get(path)?.commit?.time ?? Number.MAX_SAFE_INTEGER;
    return index
      .endingIn(ending, directory)
      .filter((path) => !this.source.snapshot.exists(path))
      .sort((a, b) => timeOf(b) - timeOf(a));
  }

  hasVanished(path: string): boolean {
    return this.removed().steps.has(path) && !this.source.snapshot.exists(path);
  }

  filesOnceUnder(directory: string): readonly string[] {
    return pathsBelow(this.removed().files, directory);
  }

  /** When each of these vanished paths went, and where to. */
  trace(paths: readonly string[]): Map<string, Removal> {
    const traced = new Map<string, Removal>();
    let trails = [...new Set(paths)].flatMap((path) => {
      const step = this.removed().steps.get(path);
      if (!step) return [];
      const removal: Removal = { step };
      traced.set(path, removal);
      return { removal, path, step, certain: true };
    });
    for (let move = 0; move < MAX_MOVES && trails.length > 0; move++) {
      this.examine(trails);
      trails = trails.flatMap(({ removal, path, step, certain }) => {
        const next = this.destinationOf(path, step);
        if (!next) return [];
        const destination = { ...next, certain: certain && next.certain };
        if (this.source.snapshot.exists(next.path)) removal.destination = destination;
        const later = removal.destination ? undefined : this.removed().steps.get(next.path);
        return later ? { ...destination, removal, step: later } : [];
      });
    }
    return traced;
  }

  /** For each of `files`, the latest steps that may have changed it, newest first. */
  stepsTouching(files: ReadonlySet<string>, most: number): Map<string, Step[]> {
    const all = files.size > 0 ? this.steps() : [];
    const touching = new Map([...files].map((file) => [file, all.filter(({ commit }) => !commit)]));
    for (const step of all.filter(({ commit }) => commit)) {
      for (const { status, path } of step.changes) {
        const steps = touching.get(path);
        if (steps && steps.length < most && status === 'modified') steps.push(step);
      }
    }
    return touching;
  }

  /** Reads files as they were before steps, in one git call, when the first is wanted. */
  textsBefore(
    wanted: readonly { step: Step; file: string }[],
  ): (step: Step, file: string) => string | undefined {
    let contents: Map<string, Buffer> | undefined;
    const texts = new Map<string, string | undefined>();
    return (step, file) => {
      contents ??= this.reader?.oldFiles(wanted.map((one) => `${one.step.before}:${one.file}`));
      const name = `${step.before}:${file}`;
      const bytes = contents?.get(name);
      if (bytes && !texts.has(name)) texts.set(name, decodeText(bytes).text);
      return texts.get(name);
    };
  }

  isShallow(): boolean {
    return this.reader?.isShallow() ?? false;
  }

  private destinationOf(path: string, step: Step): Destination | undefined {
    const destination = destinationIn((this.examined.get(step) ?? step).changes, path);
    if (!destination) return undefined;
    // Git pairs any two empty files.
    const isChance =
      nameOf(destination.path) !== nameOf(path) && this.source.snapshot.size(destination.path) === 0;
    if (!isChance) return destination;
    return parentOf(destination.path) === parentOf(path) ? { ...destination, certain: false } : undefined;
  }

  /** Looks for the renames that the quick reading of these steps leaves out. */
  private examine(trails: readonly { path: string; step: Step }[]): void {
    const unclear = new Map<Step, string[]>();
    for (const { path, step } of trails.filter((trail) => !this.examined.has(trail.step))) {
      const deleted = removalsIn(step.changes, path).filter(({ status }) => status === 'deleted');
      if (deleted.length === 0 || !step.changes.some(({ status }) => status === 'added')) continue;
      unclear.set(step, [...(unclear.get(step) ?? []), ...deleted.map((change) => change.path)]);
    }
    const again =
      this.reader?.withSimilarRenames([...unclear.keys()].flatMap(({ commit }) => commit ?? [])) ?? [];
    for (const [step, deleted] of unclear) {
      const closer = step.commit
        ? again.find(({ before }) => before === step.before)
        : this.reader?.withUnstagedRenames(step, deleted, this.source.snapshot);
      this.examined.set(step, closer ?? step);
    }
  }

  private steps(): readonly Step[] {
    const isWorkTree = this.source.commit === undefined;
    const pending = this.underReview ? [this.underReview] : undefined;
    return (this.allSteps ??= [
      ...(pending ?? (isWorkTree ? this.reader?.uncommitted(this.source.snapshot) : []) ?? []),
      ...(this.reader?.committed() ?? []),
    ]);
  }

  private removed() {
    if (this.removals) return this.removals;
    const steps = new Map<string, Step>();
    const files: string[] = [];
    for (const step of this.steps()) {
      for (const file of step.changes.flatMap((change) => removedBy(change) ?? [])) {
        if (!steps.has(file)) files.push(file);
        for (let path = file; path !== '' && !steps.has(path); path = parentOf(path)) steps.set(path, step);
      }
    }
    return (this.removals = { steps, files: files.sort(), index: new PathIndex(files) });
  }
}
