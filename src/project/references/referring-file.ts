import { commandMentionsIn, type CommandMention } from '../../markdown/references/commands.ts';
import { passagesOf, type Passage } from '../../markdown/references/passages.ts';
import { pathMentionsIn, type PathMention } from '../../markdown/references/paths.ts';
import { countEndedBy, positionFinder, type Position, type Span } from '../../markdown/references/span.ts';
import { stanceOf, type Stance } from '../../markdown/references/stance.ts';
import { chainTo, parentOf } from '../../model/repo-path.ts';
import type { Rule } from '../../model/rule.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { InstructionFile } from '../project.ts';
import { firstExisting, pathsEndingIn } from './places.ts';
import { withoutTreeLabels } from './trees.ts';

type Place = Span & { passage: Passage };

/** How many paths of one passage, and in all, may set the topic. */
const TOPICS_PER_PASSAGE = 2;
const MAX_TOPICS = 6;
/** How far from a command, in characters, a word still counts as near. */
const REACH = 2000;

/** An instruction file, as far as its references go. */
export class ReferringFile {
  readonly path: string;
  readonly scope: string;
  readonly text: string;
  readonly snapshot: Snapshot;
  /** Its directory and those above it, nearest first. */
  readonly homes: readonly string[];
  readonly pathMentions: readonly PathMention[];
  readonly commandMentions: readonly CommandMention[];
  private readonly positionOf: (offset: number) => Position;
  private readonly mentions: Map<Passage, readonly PathMention[]>;
  private readonly prohibitionsByLine: Map<number, Rule[]>;

  constructor(file: InstructionFile, snapshot: Snapshot) {
    this.path = file.path;
    this.scope = file.scope;
    this.text = file.text;
    this.homes = chainTo(parentOf(file.path)).reverse();
    this.snapshot = snapshot;
    this.positionOf = positionFinder(file.text);
    const passages = passagesOf(file);
    this.commandMentions = passages.flatMap((passage) => commandMentionsIn(passage, file.text));
    this.mentions = new Map(passages.map((passage) => [passage, pathMentionsIn(passage, file.text)]));
    this.pathMentions = [...this.mentions.values()].flatMap((mentions) =>
      mentions[0]?.form === 'tree' ? withoutTreeLabels(snapshot, this.homes, mentions) : mentions,
    );
    this.prohibitionsByLine = prohibitionsByLine(file.rules);
  }

  /** Whether `path` exists from one of the homes, or as the end of a longer path. */
  canFind(path: string): boolean {
    const { snapshot, homes } = this;
    return firstExisting(snapshot, homes, path) !== undefined || pathsEndingIn(snapshot, path).length > 0;
  }

  /** The directories under discussion, nearest first: those of the paths just before, and of those in what introduces it. */
  topicsAt({ passage, start }: Place): string[] {
    const own = this.mentions.get(passage) ?? [];
    const count = own[0]?.form === 'tree' ? 0 : countEndedBy(own, start);
    const near = [
      ...own.slice(Math.max(count - TOPICS_PER_PASSAGE, 0), count).reverse(),
      ...passage.leads.flatMap((lead) => this.mentions.get(lead)?.slice(0, TOPICS_PER_PASSAGE) ?? []),
    ];
    const topics: string[] = [];
    for (const { path } of near.slice(0, MAX_TOPICS).reverse()) {
      const found =
        firstExisting(this.snapshot, [...topics, ...this.homes], path) ?? this.onlyPathEndingIn(path);
      if (found !== undefined) topics.unshift(this.snapshot.isDirectory(found) ? found : parentOf(found));
    }
    return [...new Set(topics)].filter((topic) => topic !== '');
  }

  /** The words of the passage and of what introduces it, in lower case, such as "backend" in "Backend: `make test`". */
  wordsNear({ passage, start, end }: Place): Set<string> {
    const own = { start: Math.max(passage.start, start - REACH), end: Math.min(passage.end, end + REACH) };
    const texts = [own, ...passage.leads].map((span) =>
      this.text.slice(span.start, span.end).slice(-2 * REACH),
    );
    return new Set(
      texts
        .join(' ')
        .toLowerCase()
        .match(/[\w-]+/g),
    );
  }

  placeOf({ start, end }: Span) {
    const { line: endLine, column: endColumn } = this.positionOf(end);
    return { file: this.path, start, ...this.positionOf(start), endLine, endColumn };
  }

  stanceAt(place: Place): Stance {
    return stanceOf(place, this.text);
  }

  /** The Ask-first or Never rule, here, whose target is `written` or a longer command that starts with it. */
  ruleAgainst({ start }: Span, written: string): Rule | undefined {
    return this.prohibitionsByLine
      .get(this.positionOf(start).line)
      ?.find(({ targets }) =>
        targets.some((target) => target === written || target.startsWith(`${written} `)),
      );
  }

  private onlyPathEndingIn(ending: string): string | undefined {
    const [path, another] = pathsEndingIn(this.snapshot, ending, parentOf(this.path));
    return another === undefined ? path : undefined;
  }
}

function prohibitionsByLine(rules: readonly Rule[]): Map<number, Rule[]> {
  const byLine = new Map<number, Rule[]>();
  for (const rule of rules.filter(({ tier, targets }) => tier !== 'always' && targets.length > 0)) {
    for (let line = rule.line; line <= rule.endLine; line++) {
      const onLine = byLine.get(line) ?? [];
      byLine.set(line, onLine);
      onLine.push(rule);
    }
  }
  return byLine;
}
