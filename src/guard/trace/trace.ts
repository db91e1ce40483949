import { LimitError, MAX_STEPS } from '../limits.ts';
import type { Checkout, World } from '../world/world.ts';
import type { Effect } from './effect.ts';
import { Files } from './files.ts';
import type { Process, Result } from './process.ts';
import { Watchlist, type WatchedPatterns } from './watchlist.ts';

/** Programs start shells and shells start programs. They meet here, so that neither imports the other. */
export interface Engine {
  launch(process: Process): Result;
  bash(parent: Process, script: string, positional?: readonly string[]): Result;
  powershell(parent: Process, script: string): Result;
}

/** The state of one tool call while the guard follows it on paper. */
export class Trace {
  readonly world: World;
  readonly engine: Engine;
  readonly files: Files;
  readonly watchlist: Watchlist;
  readonly effects = new Set<Effect>();
  /** Paths that a glob or a search turned up. The agent did not name them, and may not mean them. */
  readonly discovered = new Set<string>();
  /** What this call has staged and not yet committed, by path. */
  readonly index = new Map<string, Effect>();
  /** Tests for the paths that this call has taken out of git's index. */
  readonly unstaged: ((path: string) => boolean)[] = [];
  readonly switchedBranches = new Map<Checkout, string | undefined>();
  hasCommitted = false;
  /** A program has run whose effects are unknown, so a missing file may be there by now. */
  hasBlindSpot = false;
  private steps = 0;

  constructor(world: World, engine: Engine, patterns: WatchedPatterns) {
    this.world = world;
    this.engine = engine;
    this.files = new Files(world);
    this.watchlist = new Watchlist(world, this.files, patterns);
  }

  step(count = 1): void {
    this.steps += count;
    if (this.steps > MAX_STEPS) throw new LimitError('it expands to too many commands');
  }

  branchOf(checkout: Checkout): () => string | undefined {
    if (!this.switchedBranches.has(checkout)) return () => checkout.branch();
    const branch = this.switchedBranches.get(checkout);
    return () => branch;
  }
}
