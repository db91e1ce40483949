// An AGENTS.md that a configured agent passes over.
import { agentsDirectories, gapsFromRoot, rootGapFrom, type Gap } from '../../../agents/loading/coverage.ts';
import { filesAtStart } from '../../../agents/loading/index.ts';
import { place } from '../../../agents/loading/load.ts';
import { AGENT_NAMES, type AgentId } from '../../../model/agent-id.ts';
import type { Problem, Severity } from '../../../model/finding.ts';
import { groupBy } from '../../../model/group-by.ts';
import { code, list } from '../../../model/prose.ts';
import { nameOf } from '../../../model/repo-path.ts';
import { nameRule } from '../../../model/rule-name.ts';
import type { Rule } from '../../../model/rule.ts';
import type { Project } from '../../../project/project.ts';
import { workspacePackages } from '../../../repo/workspaces.ts';
import { agentNames, ownDirectories, TOP } from '../shared.ts';

const REMEDIES: Partial<Record<AgentId, { fromRoot: string; fromBelow?: string }>> = {
  'claude-code': {
    fromRoot:
      'Put the line `@AGENTS.md` into a `CLAUDE.md` beside each `AGENTS.md`; a link or a sentence that names it loads nothing. `agents-init sync` does this.',
    fromBelow:
      'Make `CLAUDE.md` or `.claude/CLAUDE.md` in the root a symbolic link to `AGENTS.md`, which is followed from anywhere. `agents-init sync` does this.',
  },
  'gemini-cli': {
    fromRoot:
      'Put the line `@./AGENTS.md` into a `GEMINI.md` beside each `AGENTS.md`. `agents-init sync` does this.',
    fromBelow: 'Add a `GEMINI.md` that links to `AGENTS.md` or imports it. `agents-init sync` does this.',
  },
  codex: { fromRoot: 'Delete the override, or copy into it what Codex should know.' },
};

export function hiddenFiles(project: Project): Problem[] {
  const directories = agentsDirectories(project.snapshot, project.config.ignore);
  const gapProblems = project.config.agents.flatMap((agent) => {
    const gaps = gapsFromRoot(agent, project.snapshot, directories);
    const byHider = groupBy(gaps, ({ hiddenBy }) => hiddenBy);
    const rootArrives = directories.includes('') && !gaps.some(({ directory }) => directory === '');
    return [
      ...[...byHider.values()].flatMap((alike) => neverSent(project, agent, alike)),
      ...(rootArrives ? lostFromBelow(project, agent) : []),
    ];
  });
  return [...gapProblems, ...(project.snapshot.isFile('AGENTS.md') ? [] : sentNothing(project))];
}

function neverSent(project: Project, agent: AgentId, [first, ...others]: Gap[]): Problem[] {
  if (!first) return [];
  const { path, hiddenBy } = first;
  const lost = new Set([path, ...others.map((gap) => gap.path)]);
  const boundaries = lostBoundaries(project, lost, hiddenBy);
  const isEmpty = hiddenBy !== undefined && !/\S/.test(project.snapshot.text(hiddenBy) ?? '');
  const files = list(['this file', ...others.map((gap) => code(gap.path))], { joiner: 'or', most: 3 });
  const example = boundaries.find(({ kind }) => kind === 'enforceable');
  const stakes = example ? ` Among what it misses is ${nameRule(example)}.` : '';
  const isDeliberate = nameOf(hiddenBy ?? '') === 'AGENTS.override.md' && !isEmpty && boundaries.length === 0;
  const losesRootBoundary = first.directory === '' && boundaries.some(({ file }) => file === path);
  const severity: Severity = isDeliberate ? 'notice' : losesRootBoundary ? 'error' : 'warning';
  return [
    {
      ...TOP,
      severity,
      file: path,
      message: `${AGENT_NAMES[agent]} is never sent ${files}: ${causeOf(agent, hiddenBy, isEmpty)}.${stakes}`,
      help: REMEDIES[agent]?.fromRoot ?? '',
      subject: path,
      variant: agent,
    },
  ];
}

/** Those that the file which is read instead does not repeat. */
function lostBoundaries(
  { snapshot, rules }: Project,
  lost: Set<string>,
  hiddenBy: string | undefined,
): Rule[] {
  const hider = hiddenBy && snapshot.realPath(hiddenBy);
  const repeated = new Set(rules.filter(({ file }) => file === hider).map(({ text }) => text));
  return rules.filter(({ file, tier, text }) => lost.has(file) && tier !== 'always' && !repeated.has(text));
}

function causeOf(agent: AgentId, hiddenBy: string | undefined, isEmpty: boolean): string {
  if (hiddenBy === undefined) return 'it does not read files named `AGENTS.md`';
  if (agent === 'claude-code')
    return `${code(hiddenBy)} makes it skip \`AGENTS.md\` files that are not imported`;
  return `it reads ${code(hiddenBy)} instead${isEmpty ? ', which is empty' : ''}`;
}

/** The root's file arrives in a session that starts in the root, and not in one that starts in a package. */
function lostFromBelow(project: Project, agent: AgentId): Problem[] {
  const help = REMEDIES[agent]?.fromBelow;
  if (help === undefined) return [];
  const packages = workspacePackages(project.snapshot).map(({ directory }) => directory);
  for (const start of new Set([...ownDirectories(project), ...packages])) {
    const gap = rootGapFrom(agent, project.snapshot, start);
    if (!gap) continue;
    const isHidden = gap.cause === 'hidden';
    const cause = {
      hidden: causeOf(agent, gap.hiddenBy, false),
      external: `it drops the import in ${code(gap.hiddenBy ?? '')} unless the user approves it`,
      'unknown-name': "it ignores the root's settings there",
    }[gap.cause];
    const message = `Started in a subdirectory such as ${place(start)}, ${AGENT_NAMES[agent]} is not sent this file: ${cause}.`;
    const severity = isHidden ? 'warning' : 'notice';
    return [
      { ...TOP, severity, file: gap.path, message, help, subject: gap.path, variant: `${agent} below` },
    ];
  }
  return [];
}

/** The root has instructions, but only under names that some agents do not know. */
function sentNothing({ snapshot, config, files }: Project): Problem[] {
  const file = files.find(({ scope, text }) => scope === '' && /\S/.test(text))?.path;
  const agents = config.agents.filter((agent) => !filesAtStart(agent, snapshot, '').some(({ text }) => text));
  if (file === undefined || !/^(\.claude\/)?(CLAUDE|GEMINI)\.md$/.test(file) || agents.length === 0)
    return [];
  return [
    {
      ...TOP,
      severity: 'warning',
      file,
      message: `This file does not reach ${agentNames(agents)}, which ${agents.length > 1 ? 'start' : 'starts'} with no instructions at all.`,
      help: 'Move its text into `AGENTS.md`, then run `agents-init sync`, which makes every agent read that.',
      subject: file,
      variant: 'no AGENTS.md',
    },
  ];
}
