// Which AGENTS.md files an agent misses. `not-loaded` reports these gaps, and the bridges close them.
import type { AgentId } from '../../model/agent-id.ts';
import { childOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { filesAtStart, loadedFiles } from './index.ts';
import type { Delivery } from './model.ts';
import { ownCandidates } from './ownership.ts';
import { sourceAt } from './source.ts';

/** A copy kept for one agent differs in that agent's name. */
const AGENT_NAME = /claude(\.ai\/code| code)?|codex|gemini( cli)?|agents/gi;
/** A file of at most this many lines that names another one only points to it. */
const POINTER_LINES = 3;
const STAND_INS = ['CLAUDE.md', 'GEMINI.md', 'AGENTS.override.md'];

/** Stands for any directory below the root that has no files for agents: git allows none of this name. */
export const ANY_SUBDIRECTORY = '.git/any';

/** An AGENTS.md in one of these is misplaced, or is the target of a link. */
const TOOL_FOLDER = /(^|\/)\.(agents|codex)$/;

export interface Gap {
  /** The directory of the AGENTS.md. */
  directory: string;
  /** The real path of the AGENTS.md. */
  path: string;
  cause: 'hidden' | 'unknown-name' | 'external';
  /** The file that is read in its place, or whose import is dropped. Absent when the agent does not know the name. */
  hiddenBy?: string;
}

/** The directories with an AGENTS.md of the project's own that says something. */
export function agentsDirectories(snapshot: Snapshot, ignore: readonly string[]): string[] {
  return ownCandidates(snapshot, ignore)
    .filter(({ path, directory }) => path === childOf(directory, 'AGENTS.md'))
    .filter(({ path }) => /\S/.test(sourceAt(snapshot, path)?.text ?? ''))
    .map(({ directory }) => directory)
    .filter((directory) => !TOOL_FOLDER.test(directory));
}

/** The files in `directories` that never arrive in a session that starts in the root. */
export function gapsFromRoot(agent: AgentId, snapshot: Snapshot, directories: readonly string[]): Gap[] {
  const deliveries = loadedFiles(agent, snapshot, '');
  const findGap = gapFinder(snapshot, deliveries);
  return directories.flatMap((directory) => findGap(directory) ?? []);
}

/** The gap when the agent, started in `start`, is not sent the root's AGENTS.md. */
export function rootGapFrom(agent: AgentId, snapshot: Snapshot, start: string): Gap | undefined {
  return gapFinder(snapshot, filesAtStart(agent, snapshot, start))('');
}

/** Whether `texts` hold every line of `text`, its title apart. */
export function isCarriedBy(text: string, texts: readonly string[]): boolean {
  const lines = comparableLines(text);
  const known = new Set(texts.flatMap(comparableLines));
  const hasTitle = lines.length > 1 && lines[0]?.startsWith('# ');
  return lines.slice(hasTitle ? 1 : 0).every((line) => known.has(line));
}

function comparableLines(text: string): string[] {
  return text
    .replace(AGENT_NAME, 'agent')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function gapFinder(snapshot: Snapshot, deliveries: readonly Delivery[]) {
  const byPath = new Map(deliveries.map((delivery) => [delivery.path, delivery]));
  const isSent = (path: string) => Boolean(byPath.get(snapshot.realPath(path) ?? '')?.text);
  return (directory: string): Gap | undefined => {
    const source = sourceAt(snapshot, childOf(directory, 'AGENTS.md'));
    if (!source) return undefined;
    const delivery = byPath.get(source.path);
    const cause = delivery ? delivery.miss?.cause : 'unknown-name';
    if (cause !== 'hidden' && cause !== 'unknown-name' && cause !== 'external') return undefined;
    const standIns = STAND_INS.filter((name) => isSent(childOf(directory, name)));
    const isPointer =
      comparableLines(source.text).length <= POINTER_LINES &&
      standIns.some((name) => source.text.includes(name));
    const texts = standIns.flatMap((name) => sourceAt(snapshot, childOf(directory, name))?.text ?? []);
    if (isPointer || isCarriedBy(source.text, texts)) return undefined;
    return { directory, path: source.path, cause, hiddenBy: delivery?.miss?.by };
  };
}
