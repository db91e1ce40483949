import { passagesOf, type Passage, type Span } from '../../markdown/references/passages.ts';
import { pathMentionsIn, type PathMention } from '../../markdown/references/paths.ts';
import { stanceOf, type Stance } from '../../markdown/references/stance.ts';
import type { Rule } from '../../model/rule.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { InstructionFile } from '../project.ts';
import { homesOf, topicsAt } from './places.ts';
import { withoutTreeLabels } from './trees.ts';

type Place = Span & { passage: Passage };

/** An instruction file, as far as its references go. */
export class ReferringFile {
  readonly path: string;
  readonly text: string;
  private readonly rules: readonly Rule[];
  private readonly snapshot: Snapshot;
  private readonly mentions: Map<Passage, readonly PathMention[]>;

  constructor(file: InstructionFile, snapshot: Snapshot) {
    this.path = file.path;
    this.text = file.text;
    this.rules = file.rules.filter(({ tier }) => tier !== 'always');
    this.snapshot = snapshot;
    const passages = passagesOf(file);
    this.mentions = new Map(passages.map((passage) => [passage, pathMentionsIn(passage, file.text)]));
  }

  pathMentions(): PathMention[] {
    return [...this.mentions.values()].flatMap((mentions) =>
      mentions[0]?.form === 'tree'
        ? withoutTreeLabels(this.snapshot, homesOf(this.path), mentions)
        : mentions,
    );
  }

  topicsAt(place: Place): string[] {
    return topicsAt(this.snapshot, this.path, place, (passage) => this.mentions.get(passage) ?? []);
  }

  /** Whether the passage, or what introduces it, has this word, as in "Backend: `make test`". */
  namesNearby({ passage }: Place, name: string): boolean {
    return [passage, ...passage.leads].some(({ start, end }) =>
      this.text
        .slice(start, end)
        .toLowerCase()
        .split(/[^\w-]+/)
        .includes(name.toLowerCase() || '/'),
    );
  }

  stanceAt(place: Place): Stance {
    return stanceOf(place, this.text);
  }

  /** The Ask-first or Never rule in this passage that has such a target. */
  ruleAgainst({ node }: Passage, isTarget: (target: string) => boolean): Rule | undefined {
    const [first, last] = [node.position?.start.line ?? 0, node.position?.end.line ?? 0];
    return this.rules.find(
      ({ line, endLine, targets }) => line <= last && endLine >= first && targets.some(isTarget),
    );
  }
}
