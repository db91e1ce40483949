import { importFaults, LOAD_MODELS } from '../../../agents/loading/index.ts';
import type { ImportFault } from '../../../agents/loading/model.ts';
import { isMarkdown } from '../../../agents/loading/source.ts';
import { AGENT_NAMES, type AgentId } from '../../../model/agent-id.ts';
import type { Problem } from '../../../model/finding.ts';
import { code } from '../../../model/prose.ts';
import { parentOf } from '../../../model/repo-path.ts';
import type { Comparison } from '../../../project/comparison.ts';
import type { Project } from '../../../project/project.ts';
import { staleReferences } from '../../../project/references/index.ts';
import { foldMany, spanAt } from '../shared.ts';

type Wording = Pick<Problem, 'severity' | 'message' | 'help'>;

/** A file of one of these names shows that its agent is in use. */
const OWN_NAMES: Partial<Record<AgentId, string>> = { 'claude-code': 'CLAUDE.md', 'gemini-cli': 'GEMINI.md' };

/** A file with more has one cause, such as a move, and listing the rest only takes time. */
const MOST_PER_FILE = 10;

const PLACEHOLDER = /[<>{}*$]/;

export function faultyImports(project: Project, comparison?: Comparison): Problem[] {
  const byFile = new Map(
    project.files.map(({ path, text }) => [path, { text, problems: new Map<string, Problem>() }]),
  );
  for (const agent of importingAgents(project)) {
    for (const fault of importFaults(agent, project.snapshot)) {
      const { file, mention, written } = fault;
      const found = byFile.get(file);
      if (!found || found.problems.size >= MOST_PER_FILE) continue;
      const wording = describe(project, agent, fault);
      // Words that are taken for imports have one remedy, so each file gets one notice.
      const key = wording?.severity === 'notice' ? '' : written;
      if (!wording || found.problems.has(key) || isExplainedByHistory(project, comparison, fault)) continue;
      const span = spanAt(file, found.text, mention.offset, written.length + 1);
      found.problems.set(key, { ...span, ...wording, subject: `@${written}`, variant: fault.fault });
    }
  }
  const all = [...byFile.values()].flatMap(({ problems }) => [...problems.values()]);
  const notices = all.filter(({ severity }) => severity === 'notice');
  return [...all.filter((problem) => !notices.includes(problem)), ...foldMany(notices)];
}

function importingAgents({ snapshot, config }: Project): AgentId[] {
  const present = Object.entries(OWN_NAMES).flatMap(([agent, name]) =>
    snapshot.isFile(name) ? (agent as AgentId) : [],
  );
  return [...new Set([...config.agents, ...present])].filter((agent) => LOAD_MODELS[agent].imports);
}

function describe(project: Project, agent: AgentId, fault: ImportFault): Wording | undefined {
  const [name, target] = [AGENT_NAMES[agent], fault.target ?? ''];
  switch (fault.fault) {
    case 'missing':
      return describeMissing(project, agent, fault);
    case 'circular':
      return {
        severity: 'warning',
        message: `This import leads in a circle: ${name} came here from ${code(target)}, and skips it.`,
        help: 'Import in one direction only. To name the file without importing it, put the name in backticks.',
      };
    case 'too-deep':
      return {
        severity: 'warning',
        message: `${name} follows imports for ${LOAD_MODELS[agent].imports?.maxHops ?? 0} hops only, so it is never sent ${code(target)}.`,
        help: 'Import it from a file nearer the start of the chain.',
      };
  }
}

function describeMissing(
  { snapshot }: Project,
  agent: AgentId,
  { file, written, target = '' }: ImportFault,
): Wording | undefined {
  if (snapshot.isOutOfSight(target) || snapshot.exists(target) || PLACEHOLDER.test(written)) return undefined;
  const wayToRoot = parentOf(file).replace(/[^/]+/g, '..');
  const existsFromRoot = wayToRoot !== '' && snapshot.isFile(written);
  if (isMarkdown(written) || /^\.\.?\//.test(written) || (existsFromRoot && written.includes('/'))) {
    return {
      severity: 'warning',
      message: `${AGENT_NAMES[agent]} imports nothing here: ${code(target)} does not exist.`,
      help: existsFromRoot
        ? `An import starts from its own file, not from the root. Write ${code(`@${wayToRoot}/${written}`)}.`
        : 'Correct the path, or remove the import.',
    };
  }
  if (agent !== 'gemini-cli') return undefined;
  return {
    severity: 'notice',
    message: `Gemini CLI takes ${code(`@${written}`)} for an import, finds no such file, and sends an error in its place.`,
    help: 'Put it, and any others like it, in backticks.',
  };
}

/** `stale-path` then reports it, with the commit and the new name. */
function isExplainedByHistory(
  project: Project,
  comparison: Comparison | undefined,
  fault: ImportFault,
): boolean {
  if (fault.fault !== 'missing') return false;
  return staleReferences(project, comparison).some(
    ({ file, start, doubtful, evidence }) =>
      file === fault.file && start === fault.mention.offset + 1 && !doubtful && evidence.cause !== 'absent',
  );
}
