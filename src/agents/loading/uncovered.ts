import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { code, list } from '../../model/prose.ts';
import { nameOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { agentsDirectories, ANY_SUBDIRECTORY, gapsFromRoot, isCarriedBy, rootGapFrom } from './coverage.ts';
import { filesAtStart } from './index.ts';
import { ownCandidates } from './ownership.ts';
import { sourceAt } from './source.ts';

const MOST_NAMED = 3;

/** A heading, a comment, or a line about AGENTS.md or Claude. */
const LINE_FOR_CLAUDE_ALONE = /^(#|<!--).*|.*(AGENTS\.md|Claude).*/gm;

interface Facts {
  ignore: readonly string[];
  /** From an obstacle to the bridges that were not written because of it. */
  withheld: ReadonlyMap<string, string[]>;
}

/** Sentences on what the agents are still not sent once the bridges stand. */
export function describeUncovered(snapshot: Snapshot, agents: readonly AgentId[], facts: Facts): string[] {
  const directories = agentsDirectories(snapshot, facts.ignore);
  return [
    ...[...facts.withheld].map(([obstacle, paths]) => `Did not write ${named(paths)}: ${obstacle}.`),
    ...agents.flatMap((agent) => remainingGaps(snapshot, agent, directories)),
    ...textOnlyInClaudeFile(snapshot, agents),
    ...(agents.includes('copilot') ? copilotRepeats(snapshot) : []),
    ...garbledFiles(snapshot, facts.ignore),
    ...(agents.includes('claude-code') ? claudeCodeLimits(snapshot) : []),
  ];
}

function remainingGaps(snapshot: Snapshot, agent: AgentId, directories: readonly string[]): string[] {
  const name = AGENT_NAMES[agent];
  const gaps = gapsFromRoot(agent, snapshot, directories);
  if (gaps.length > 0) {
    const hiders = [...new Set(gaps.flatMap(({ hiddenBy }) => hiddenBy ?? []))];
    const cause = hiders.length > 0 ? `, because it reads ${named(hiders)} instead` : '';
    return [`${name} is not sent ${named(gaps.map(({ path }) => path))}${cause}.`];
  }
  if (!rootGapFrom(agent, snapshot, ANY_SUBDIRECTORY)) return [];
  return [
    `Started in a subdirectory, ${name} is sent the root \`AGENTS.md\` only after the user approves the import, and never when it runs headless.`,
  ];
}

function textOnlyInClaudeFile(snapshot: Snapshot, agents: readonly AgentId[]): string[] {
  const source = snapshot.isFile('CLAUDE.md') ? sourceAt(snapshot, 'CLAUDE.md') : undefined;
  const ownText = source?.text.replace(LINE_FOR_CLAUDE_ALONE, '') ?? '';
  const without = agents.filter((agent) => {
    const sent = filesAtStart(agent, snapshot, '').map(({ text }) => text);
    return agent !== 'claude-code' && !isCarriedBy(ownText, sent);
  });
  if (without.length === 0) return [];
  const names = without.map((agent) => AGENT_NAMES[agent]);
  return [
    `What stands only in \`CLAUDE.md\` does not reach ${list(names, { joiner: 'or' })}. Move what every agent needs into \`AGENTS.md\`.`,
  ];
}

function copilotRepeats(snapshot: Snapshot): string[] {
  const copies = filesAtStart('copilot', snapshot, '').filter(
    ({ path, text }) => path === 'AGENTS.md' && text,
  );
  if (copies.length < 2) return [];
  return ['GitHub Copilot is sent `AGENTS.md` twice, since it also follows the import in `CLAUDE.md`.'];
}

function garbledFiles(snapshot: Snapshot, ignore: readonly string[]): string[] {
  const paths = ownCandidates(snapshot, ignore)
    .map(({ path }) => path)
    .filter((path) => sourceAt(snapshot, path)?.encoding.startsWith('utf-16'));
  return paths.length > 0 ? [`Agents read UTF-16 as garbled text: save ${named(paths)} as UTF-8.`] : [];
}

function claudeCodeLimits(snapshot: Snapshot): string[] {
  const links = ['CLAUDE.md', '.claude/CLAUDE.md'].filter((path) => snapshot.linkTarget(path) !== undefined);
  if (links.length > 0) {
    const where =
      links.includes('CLAUDE.md') && !snapshot.isFile('.claude/CLAUDE.md')
        ? ''
        : ' when it is started in a subdirectory';
    return [
      `${named(links)} is a symbolic link. In a checkout without links, as is usual on Windows, Claude Code misses the root \`AGENTS.md\`${where}.`,
    ];
  }
  const isNative = filesAtStart('claude-code', snapshot, '').some(
    ({ path, when, importedBy }) => nameOf(path) === 'AGENTS.md' && when === 'start' && !importedBy,
  );
  if (!isNative) return [];
  return [
    'Claude Code reads `AGENTS.md` from version 2.1.277 on, and not for someone who has a `CLAUDE.local.md` here or a `CLAUDE.md` in a folder above.',
  ];
}

function named(paths: readonly string[]): string {
  return list(paths.map(code), { most: MOST_NAMED });
}
