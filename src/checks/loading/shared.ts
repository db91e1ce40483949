import { ownCandidates } from '../../agents/loading/ownership.ts';
import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import type { Problem } from '../../model/finding.ts';
import { groupBy } from '../../model/group-by.ts';
import { code, list } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import { positionAt } from '../../repo/text.ts';

const FOLDED_FROM = 3;

/** Where a finding about a whole file stands. */
export const TOP = { line: 1, column: 1 };

/** The root and every directory with instructions of the project's own, outermost first. */
export function ownDirectories({ snapshot, config }: Project): string[] {
  return [...new Set(['', ...ownCandidates(snapshot, config.ignore).map(({ directory }) => directory)])];
}

export function agentNames(agents: readonly AgentId[]): string {
  return list(agents.map((agent) => AGENT_NAMES[agent]));
}

/** The place of `length` characters on one line. */
export function spanAt(file: string, text: string, offset: number, length: number) {
  const { line, column } = positionAt(text, offset);
  return { file, line, column, endLine: line, endColumn: column + length };
}

/** Problems of one variant in several files become one that names the other files. */
export function foldMany(problems: readonly Problem[]): Problem[] {
  const byCause = groupBy(problems, ({ variant }) => variant);
  return [...byCause.values()].flatMap((group) => {
    const [first, ...others] = group;
    const files = [...new Set(others.map(({ file }) => file))].filter((file) => file !== first?.file);
    if (!first || files.length + 1 < FOLDED_FROM) return group;
    const named = list(files.map(code), { most: 3 });
    return { ...first, message: `${first.message} The same holds for ${named}.` };
  });
}
