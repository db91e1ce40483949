import type { AgentId } from '../../model/agent-id.ts';
import type { FileChange } from '../../model/file-change.ts';
import { childOf } from '../../model/repo-path.ts';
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
}

interface Site {
  snapshot: Snapshot;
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
  { ignore = [], links = process.platform !== 'win32' }: BridgeOptions = {},
): { changes: FileChange[]; uncovered: string[] } {
  const wanted = agents.flatMap((agent) => BRIDGES[agent]?.({ snapshot, ignore, links }) ?? []);
  const isBlocked = ({ path }: FileChange) => !snapshot.lists(path) && snapshot.isIgnored(path);
  const changes = wanted.filter((change) => !isBlocked(change));
  const ignored = wanted.filter(isBlocked).map(({ path }) => path);
  return { changes, uncovered: describeUncovered(snapshot.with(changes), agents, { ignore, ignored }) };
}

/**
 * Without any CLAUDE.md, Claude Code reads AGENTS.md by itself. With one, each AGENTS.md needs an import beside it.
 * Started in a subdirectory it drops the root's import and still follows a link, so the root gets both: the import
 * serves checkouts without links, and a file that arrives both ways is sent once.
 */
function bridgeClaudeCode(site: Site): FileChange[] {
  const directories = agentsDirectories(site.snapshot, site.ignore);
  const starts = ownCandidates(site.snapshot, site.ignore).map(({ directory }) => directory);
  const losesRoot = (snapshot: Snapshot, start: string) => rootGapFrom('claude-code', snapshot, start);
  const changes: FileChange[] = [];
  const now = () => site.snapshot.with(changes);

  if (
    directories.includes('') &&
    [ANY_SUBDIRECTORY, ...starts].some((start) => losesRoot(site.snapshot, start))
  ) {
    const hasRootFile = CLAUDE_NAMES.some((name) => site.snapshot.isFile(name));
    if (losesRoot(site.snapshot, '') || (!hasRootFile && site.links)) changes.push(...claudeImport(site, ''));
    const planned = now();
    const free = CLAUDE_NAMES.find((name) => !planned.exists(name));
    if (site.links && free && planned.realPath(free) === free && losesRoot(planned, ANY_SUBDIRECTORY)) {
      changes.push({ path: free, linkTo: free.includes('/') ? '../AGENTS.md' : 'AGENTS.md' });
    }
  }
  const followsRootLink = site.links && site.snapshot.linkTarget('CLAUDE.md') !== undefined;
  for (const { directory } of gapsFromRoot('claude-code', now(), directories)) {
    const path = childOf(directory, 'CLAUDE.md');
    if (directory === '') continue;
    if (followsRootLink && !site.snapshot.exists(path)) changes.push({ path, linkTo: 'AGENTS.md' });
    else changes.push(...claudeImport(site, directory));
  }
  return changes;
}

function claudeImport({ snapshot }: Site, directory: string): FileChange[] {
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
  if (text.split(/\r?\n/).includes(line)) return [];
  // At the top, no fence or comment that was left open can swallow it.
  const frontMatter = text.slice(0, text.length - source.frontMatter.body.length);
  const title = /^\s*# .*(\r?\n|$)/.exec(source.frontMatter.body)?.[0] ?? '';
  const [head, rest] = [frontMatter + title, source.frontMatter.body.slice(title.length)];
  const end = lineEndOf(text);
  const before = head === '' ? '' : head + (head.endsWith('\n') ? end : end + end);
  const after = rest === '' || /^\r?\n/.test(rest) ? rest : end + rest;
  return [{ path, text: before + line + end + after }];
}
