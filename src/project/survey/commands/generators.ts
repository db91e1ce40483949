import { literalPrefix } from '../../../model/path-pattern.ts';
import { code } from '../../../model/prose.ts';
import { chainTo, childOf, parentOf } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { tasksIn, type Task } from '../../../repo/tasks.ts';
import type { GeneratedGroup } from '../paths/generated.ts';
import type { Generator } from '../paths/generator-configs.ts';
import { headerOf } from '../paths/headers.ts';
import { dangerOf } from './danger.ts';
import { invocationOf } from './task-commands.ts';

const NOT_A_GENERATOR =
  /check|verify|validate|lint|test|clean|format|fmt|watch|dev|start|install|^(pre|post)[a-z]{4}/;
const GENERATOR_NAME = /gen|build|export|sync|update|proto|schema/;
const NAMED_TASK = /(?<=\b(?:run|make|just|yarn|pnpm) )[\w:-]+/g;
const NAMED_SCRIPT = /\b(?:node|python3?|ruby|bash|sh|go run|dart run) ([\w./-]+\.\w+)/;

/** Adds the command that writes `group`, of which `file` is one. The team's own task knows the flags, so it comes first. */
export function withGenerator(snapshot: Snapshot, group: GeneratedGroup, file: string): GeneratedGroup {
  const header = headerOf(snapshot, file);
  for (const directory of chainTo(group.generator?.directory ?? parentOf(file)).reverse()) {
    const task = taskThatWrites(snapshot, directory, group, header);
    if (!task) continue;
    const generator = { command: invocationOf(snapshot, directory, task), directory };
    const evidence = group.confident ? group.evidence : `${code(generator.command)} writes there`;
    return { ...group, generator, evidence, confident: true };
  }
  const generator = group.generator ?? scriptNamedBy(snapshot, header, file) ?? goGenerate(snapshot, file);
  return { ...group, generator };
}

function taskThatWrites(
  snapshot: Snapshot,
  directory: string,
  group: GeneratedGroup,
  header: string,
): Task | undefined {
  const output = literalPrefix(group.paths[0] ?? '').slice(childOf(directory, '').length);
  const named: string[] = header.match(NAMED_TASK) ?? [];
  const signs: ((task: Task) => boolean)[] = [
    ({ name }) => named.includes(name),
    ({ body }) => group.generator !== undefined && body.includes(group.generator.command),
    ({ name }) => output === 'dist' && /^(build|bundle|package)$/.test(name),
    ({ name, body }) => /\/.*generated/i.test(output) && body.includes(output) && GENERATOR_NAME.test(name),
  ];
  const tasks = tasksIn(snapshot, directory).filter(({ name }) => !NOT_A_GENERATOR.test(name));
  return signs.flatMap((sign) => tasks.filter(sign)).find((task) => !dangerOf(snapshot, directory, task));
}

function scriptNamedBy(snapshot: Snapshot, header: string, file: string): Generator | undefined {
  const [command, script] = NAMED_SCRIPT.exec(header) ?? [];
  const directory =
    script && chainTo(parentOf(file)).find((above) => snapshot.isFile(childOf(above, script)));
  return command && directory !== undefined ? { command, directory } : undefined;
}

function goGenerate(snapshot: Snapshot, file: string): Generator | undefined {
  const directory = parentOf(file);
  const hasDirective = (name: string) =>
    name.endsWith('.go') && /^\/\/go:generate /m.test(snapshot.text(childOf(directory, name)) ?? '');
  return file.endsWith('.go') && snapshot.namesIn(directory).some(hasDirective)
    ? { command: 'go generate', directory }
    : undefined;
}
