import { code } from '../../model/prose.ts';
import { childOf, isWithin, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { importsOf } from './imports.ts';
import {
  inLoadOrder,
  type Arrival,
  type Delivery,
  type ImportFault,
  type LoadModel,
  type MissCause,
  type Surroundings,
} from './model.ts';
import { sourceAt, type Source } from './source.ts';

/** Further copies are not recorded, which keeps a web of imports from growing without bound. */
const MAX_COPIES = 2;

export type Timing = Exclude<Arrival, 'never'>;

/** One session of one agent, as its load model fills it in. Every method passes over a file that is absent. */
export class Load {
  readonly snapshot: Snapshot;
  readonly start: string;
  readonly surroundings: Surroundings;
  private readonly faults: ImportFault[] = [];
  private readonly model: LoadModel;
  private readonly sent: Delivery[] = [];
  private readonly copies = new Map<string, number>();
  private readonly missed = new Map<string, Delivery>();

  constructor(model: LoadModel, snapshot: Snapshot, start: string, surroundings: Surroundings = {}) {
    this.model = model;
    this.surroundings = surroundings;
    this.snapshot = snapshot;
    this.start = start;
  }

  /** In load order. A file that arrives by any way is not also listed as missed. */
  get deliveries(): Delivery[] {
    const missed = [...this.missed.values()].filter(({ path }) => !this.copies.has(path));
    return inLoadOrder([...this.sent, ...missed]);
  }

  /** An import that is too deep does no harm when the file arrives by a shorter way. */
  get importFaults(): ImportFault[] {
    const arrives = (target = '') => this.copies.has(this.source(target)?.path ?? '');
    return this.faults.filter(({ fault, target }) => fault !== 'too-deep' || !arrives(target));
  }

  /** Those of `names` that are files in `directory`, as paths. */
  filesIn(directory: string, names: readonly string[]): string[] {
    return names.map((name) => childOf(directory, name)).filter((path) => this.snapshot.isFile(path));
  }

  source(path: string): Source | undefined {
    return sourceAt(this.snapshot, path);
  }

  /** Sends a file and what it imports. */
  send(path: string, when: Timing, reason: string): void {
    if (this.sendAlone(path, when, reason)) this.sendImports(path, when);
  }

  /** Sends a file without its imports, unless it has been sent. `extra` overrides what is recorded. */
  sendAlone(path: string, when: Timing, reason: string, extra: Partial<Delivery> = {}): boolean {
    const source = this.source(path);
    if (!source || this.copies.has(source.path)) return false;
    this.record(path, when, reason, extra);
    return true;
  }

  /** Sends a file without its imports, even if it has been sent. */
  record(path: string, when: Timing, reason: string, extra: Partial<Delivery> = {}): void {
    const source = this.source(path);
    if (!source) return;
    const text = this.model.strip?.(source) ?? source.text;
    const copies = this.copies.get(source.path) ?? 0;
    this.copies.set(source.path, copies + 1);
    const link = source.path === path ? '' : `, through the link ${code(path)}`;
    this.sent.push({
      path: source.path,
      when,
      reason: `${copies > 0 ? 'a second copy, ' : ''}${reason}${link}`,
      bytes: source.bytes.length,
      loadedBytes: text === source.text ? source.bytes.length : Buffer.byteLength(text),
      text,
      ...extra,
    });
  }

  /** `trail` holds the files through which `path` was imported. */
  sendImports(path: string, when: Timing, trail: readonly string[] = []): void {
    const [syntax, source] = [this.model.imports, this.source(path)];
    if (!syntax || !source) return;
    const [by, through] = [source.path, [...trail, source.path]];
    for (const found of importsOf(source, syntax, parentOf(syntax.confined ? by : path))) {
      const { target } = found;
      if (target === undefined) continue;
      const real = this.source(target)?.path;
      if (real === undefined || through.includes(real)) {
        this.faults.push({ ...found, file: by, fault: real === undefined ? 'missing' : 'circular' });
      } else if (through.length > syntax.maxHops) {
        this.faults.push({ ...found, file: by, fault: 'too-deep' });
        this.miss(
          target,
          'too-deep',
          `imported by ${code(by)}, past the limit of ${syntax.maxHops} hops`,
          by,
        );
      } else if (syntax.confined && !isWithin(real, this.start)) {
        const reason = `imported by ${code(by)} from outside the start directory, which needs the user's approval`;
        this.miss(target, 'external', reason, by);
      } else if ((this.copies.get(real) ?? 0) < (syntax.repeats ? MAX_COPIES : 1)) {
        this.record(target, when, `imported by ${code(by)}`, { importedBy: by });
        this.sendImports(target, when, through);
      }
    }
  }

  /** Records why a file does not arrive. The first reason stands. */
  miss(path: string, cause: MissCause, reason: string, by?: string): void {
    const source = this.source(path);
    if (!source || this.missed.has(source.path)) return;
    this.missed.set(source.path, {
      path: source.path,
      when: 'never',
      reason,
      bytes: source.bytes.length,
      loadedBytes: 0,
      text: '',
      miss: { cause, by },
    });
  }

  /** Whether another file with exactly this text has been sent. */
  twinOf(path: string): string | undefined {
    const source = this.source(path);
    const isTwin = (sent: Delivery) => sent.bytes === source?.bytes.length && sent.text === source.text;
    return this.sent.find(isTwin)?.path;
  }
}

export const OFF_THE_WAY = 'neither above nor below the start directory';

/** Why a file on the way from the root to the start directory is read. */
export function onTheWay(load: Load, directory: string): string {
  if (directory === load.start) return 'in the start directory';
  return directory === '' ? 'in the root' : 'above the start directory';
}

export function place(directory: string): string {
  return directory === '' ? 'the root' : code(`${directory}/`);
}
