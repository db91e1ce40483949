// A boundary that an agent learns of only after it could have crossed it.
import { LOAD_MODELS, loadedFiles } from '../../../agents/loading/index.ts';
import type { Delivery } from '../../../agents/loading/model.ts';
import type { AgentId } from '../../../model/agent-id.ts';
import type { Problem } from '../../../model/finding.ts';
import { matchesPattern } from '../../../model/path-pattern.ts';
import type { PolicyRule } from '../../../model/policy.ts';
import { count } from '../../../model/prose.ts';
import { nameOf } from '../../../model/repo-path.ts';
import { actOf, type PathVerb, type Restriction } from '../../../model/rule.ts';
import { markdownImportedBy } from '../../../project/instruction-files.ts';
import type { InstructionFile, Project } from '../../../project/project.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { agentNames, foldMany } from '../shared.ts';

interface Session {
  agent: AgentId;
  byPath: Map<string, Delivery>;
  /** The restrictions that the agent is told of at start-up. */
  known: Restriction[];
}

export function distantBoundaries(project: Project): Problem[] {
  // A child file's command rules hold only in its directory, so they cannot move to the root.
  const movable = new Map(
    project.compiled
      .filter(({ directory, restrictions }) => !directory || restrictions.some(({ type }) => type === 'path'))
      .map((rule) => [rule.id, rule]),
  );
  const imported = importsOfRootFile(project.snapshot);
  const isChild = ({ path, scope }: InstructionFile) => scope !== '' && /^[A-Z]+\.md$/.test(nameOf(path));
  const suspects = project.files
    .filter((file) => imported.has(file.path) || isChild(file))
    .map((file) => ({ file, rules: file.rules.flatMap(({ id }) => movable.get(id) ?? []) }))
    .filter(({ rules }) => rules.length > 0);
  if (suspects.length === 0) return [];
  const sessions = project.config.agents.map((agent) => sessionOf(project, agent));
  return foldMany(
    suspects.flatMap(({ file, rules }) => problemIn(file, rules, sessions, imported.has(file.path))),
  );
}

function sessionOf({ snapshot, compiled }: Project, agent: AgentId): Session {
  const deliveries = loadedFiles(agent, snapshot, '');
  const byPath = new Map(deliveries.toReversed().map((delivery) => [delivery.path, delivery]));
  const atStart = compiled.filter(({ file }) => byPath.get(file)?.when === 'start');
  return { agent, byPath, known: atStart.flatMap(({ restrictions }) => restrictions) };
}

/** The files that the root's AGENTS.md imports, at any depth. */
function importsOfRootFile(snapshot: Snapshot): Set<string> {
  const root = snapshot.realPath('AGENTS.md') ?? '';
  const reached = new Set([root]);
  for (const path of reached) {
    for (const target of markdownImportedBy(snapshot, path)) reached.add(snapshot.realPath(target) ?? target);
  }
  reached.delete(root);
  return reached;
}

function problemIn(
  file: InstructionFile,
  rules: PolicyRule[],
  sessions: Session[],
  isImported: boolean,
): Problem[] {
  const isNewTo = (session: Session) => (rule: PolicyRule) =>
    !rule.restrictions.every((restriction) => session.known.some((known) => covers(known, restriction)));
  const unaware = sessions.filter((session) => rules.some(isNewTo(session)));
  const agentsWhere = (test: (delivery: Delivery | undefined) => boolean) =>
    unaware.filter(({ byPath }) => test(byPath.get(file.path))).map(({ agent }) => agent);
  const never = isImported
    ? unaware.map(({ agent }) => agent).filter((agent) => !LOAD_MODELS[agent].imports)
    : agentsWhere((delivery) => delivery?.miss?.cause === 'out-of-reach');
  const late = agentsWhere((delivery) => delivery?.when === 'on-touch');
  const distant = rules.filter((rule) => unaware.some((session) => isNewTo(session)(rule)));
  const first = file.rules.find(({ id }) => id === distant[0]?.id);
  if (!first || never.length + late.length === 0) return [];

  const subject =
    distant.length > 1
      ? `This boundary and ${count(distant.length - 1, 'other')} stand`
      : 'This boundary stands';
  const fate =
    never.length > 0
      ? `never reaches ${agentNames(never)}`
      : `reaches ${agentNames(late)} only after a call that may have crossed the boundary`;
  return [
    {
      severity: never.length > 0 ? 'warning' : 'notice',
      file: file.path,
      line: first.line,
      column: first.column,
      message: isImported
        ? `${subject} only in an imported file, which ${fate}.`
        : `${subject} only in a child file. In a session that starts in the root, the file ${fate}.`,
      help: 'State it in the root `AGENTS.md`, and keep the explanation here.',
      subject: first.text,
      variant: isImported ? 'imported boundary' : 'child boundary',
    },
  ];
}

/** A child file that repeats a boundary in its own words may well pick another verb of writing. */
function isLike(known: PathVerb, wanted: PathVerb): boolean {
  return actOf(known) === actOf(wanted) || (known === 'edit' && wanted === 'create');
}

function covers(known: Restriction, wanted: Restriction): boolean {
  if (known.type === 'path' && wanted.type === 'path') {
    const isNamed = (path: string) =>
      known.paths.some((pattern) => matchesPattern(pattern, path.replace(/\/$/, '')));
    return (
      wanted.paths.every(isNamed) &&
      wanted.verbs.some((verb) => known.verbs.some((other) => isLike(other, verb)))
    );
  }
  return JSON.stringify(known) === JSON.stringify(wanted);
}
