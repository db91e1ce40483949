import type { AgentId } from '../../model/agent-id.ts';
import type { FileChange } from '../../model/file-change.ts';
import { childOf, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { lineEndOf } from '../../repo/text.ts';
import { CLAUDE_NAMES } from './claude-code.ts';
import { agentsDirectories, ANY_SUBDIRECTORY, gapsFromRoot, rootGapFrom } from './coverage.ts';
import { contextNames } from './gemini-cli.ts';
import { ownCandidates } from './ownership.ts';
import { sourceAt } from './source.ts';
import { describeUncovered } from './uncovered.ts';

export interface BridgeOptions {
  /** The config's `ignore`. */
  ignore?: readonly string[];
  /** Whether symbolic links can be made. Windows mostly forbids them. */
  links?: boolean;
  /** Why no Markdown file may be added to a directory, if there is a reason. */
  hazardIn?: (directory: string) => string | undefined;
}

interface Site {
  snapshot: Snapshot;
  agents: readonly AgentId[];
  ignore: readonly string[];
  links: boolean;
}

const BRIDGES: Partial<Record<AgentId, (site: Site) => FileChange[]>> = {
  'claude-code': bridgeClaudeCode,
  'gemini-cli': bridgeGeminiCli,
};

/** The least that makes each agent receive every AGENTS.md, and sentences on what still does not arrive. */
export function bridgeInstructions(
  snapshot: Snapshot,
  agents: readonly AgentId[],
  { ignore = [], links = process.platform !== 'win32', hazardIn }: BridgeOptions = {},
): { changes: FileChange[]; uncovered: string[] } {
  const wanted = agents.flatMap((agent) => BRIDGES[agent]?.({ snapshot, agents, ignore, links }) ?? []);
  const changes: FileChange[] = [];
  const withheld = new Map<string, string[]>();
  for (const change of wanted) {
    const obstacle = obstacleTo(snapshot, change.path, hazardIn);
    if (obstacle === undefined) changes.push(change);
    else withheld.set(obstacle, [...(withheld.get(obstacle) ?? []), change.path]);
  }
  return { changes, uncovered: describeUncovered(snapshot.with(changes), agents, { ignore, withheld }) };
}

function obstacleTo(
  snapshot: Snapshot,
  path: string,
  hazardIn: BridgeOptions['hazardIn'],
): string | undefined {
  if (snapshot.lists(path)) return undefined;
  // A file that is on disk and not listed is someone's own, ignored by a rule outside the repository.
  const isPersonal = snapshot.size(path) !== undefined || snapshot.linkTarget(path) !== undefined;
  if (isPersonal || snapshot.isIgnored(path)) return 'git ignores that path, so the team would never get it';
  return path.includes('/') && !path.startsWith('.claude/') ? hazardIn?.(parentOf(path)) : undefined;
}

/** Without any CLAUDE.md, Claude Code reads AGENTS.md by itself. With one, each AGENTS.md needs a bridge beside it. */
function bridgeClaudeCode(site: Site): FileChange[] {
  const { snapshot, agents, ignore, links } = site;
  const directories = agentsDirectories(snapshot, ignore);
  const forRoot = directories.includes('') ? bridgeClaudeRoot(site) : [];
  // Copilot reads CLAUDE.md too, and is sent an imported file twice but a linked one once.
  const prefersLinks =
    links && (agents.includes('copilot') || snapshot.linkTarget('CLAUDE.md') !== undefined);
  const children = directories.filter((directory) => directory !== '');
  const forChildren = gapsFromRoot('claude-code', snapshot.with(forRoot), children).flatMap(
    ({ directory }) => {
      const path = childOf(directory, 'CLAUDE.md');
      return prefersLinks && !snapshot.exists(path)
        ? { path, linkTo: 'AGENTS.md' }
        : claudeImport(snapshot, directory);
    },
  );
  return [...forRoot, ...forChildren];
}

/**
 * Started in a subdirectory, Claude Code drops the root's import and still follows a link. The root gets both: the
 * import serves checkouts without links, and a file that arrives both ways is sent once.
 */
function bridgeClaudeRoot({ snapshot, ignore, links }: Site): FileChange[] {
  const isLost = (start: string, files = snapshot) => rootGapFrom('claude-code', files, start) !== undefined;
  const starts = [ANY_SUBDIRECTORY, ...ownCandidates(snapshot, ignore).map(({ directory }) => directory)];
  if (!starts.some((start) => isLost(start))) return [];

  const isImported = !isLost('') && isLost(ANY_SUBDIRECTORY);
  const changes = isImported ? [] : claudeImport(snapshot, '');
  const planned = snapshot.with(changes);
  const free = CLAUDE_NAMES.find((name) => !planned.exists(name) && planned.realPath(name) === name);
  if (!links || free === undefined || !isLost(ANY_SUBDIRECTORY, planned)) return changes;
  return [...changes, { path: free, linkTo: free.includes('/') ? '../AGENTS.md' : 'AGENTS.md' }];
}

function claudeImport(snapshot: Snapshot, directory: string): FileChange[] {
  const [plain, tucked] = [childOf(directory, 'CLAUDE.md'), childOf(directory, '.claude/CLAUDE.md')];
  return snapshot.isFile(tucked) && !snapshot.exists(plain)
    ? withImport(snapshot, tucked, '@../AGENTS.md')
    : withImport(snapshot, plain, '@AGENTS.md');
}

/** Unlike the `context.fileName` setting, a GEMINI.md works from every directory. */
function bridgeGeminiCli({ snapshot, ignore, links }: Site): FileChange[] {
  const hasSetting = contextNames(snapshot, '').includes('AGENTS.md');
  const withoutSetting = snapshot.with(hasSetting ? [{ path: '.gemini/settings.json', remove: true }] : []);
  return gapsFromRoot('gemini-cli', withoutSetting, agentsDirectories(snapshot, ignore)).flatMap(
    ({ directory }) => {
      const path = childOf(directory, 'GEMINI.md');
      // With the setting, an import would send the text twice and a link does not.
      if (hasSetting && links && !snapshot.exists(path)) return { path, linkTo: 'AGENTS.md' };
      return withImport(snapshot, path, '@./AGENTS.md');
    },
  );
}

/** Nothing when the file is a link or in an unknown encoding: writing would change or garble other text. */
function withImport(snapshot: Snapshot, path: string, line: string): FileChange[] {
  if (!snapshot.exists(path)) return [{ path, text: `${line}\n` }];
  const source = sourceAt(snapshot, path);
  if (source?.path !== path || source.encoding === 'unknown') return [];
  const { text } = source;
  // At the top, no fence or comment that was left open can swallow it.
  const frontMatter = text.slice(0, text.length - source.frontMatter.body.length);
  const title = /^\s*# .*(\r?\n|$)/.exec(source.frontMatter.body)?.[0] ?? '';
  const [head, rest] = [frontMatter + title, source.frontMatter.body.slice(title.length)];
  const end = lineEndOf(text);
  const before = head === '' ? '' : head + (head.endsWith('\n') ? end : end + end);
  const after = rest === '' || /^\r?\n/.test(rest) ? rest : end + rest;
  return [{ path, text: before + line + end + after }];
}
