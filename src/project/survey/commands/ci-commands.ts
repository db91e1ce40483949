import { anyOf } from '../../../model/any-of.ts';
import { code } from '../../../model/prose.ts';
import { resolvePath } from '../../../model/repo-path.ts';
import { tasksIn } from '../../../repo/tasks.ts';
import { PURPOSES, type Purpose, type SurveyCommand } from '../types.ts';
import { ciSteps } from './ci-steps.ts';
import { dangerOf } from './danger.ts';
import { ECOSYSTEMS, type EcosystemName } from './ecosystems.ts';
import type { Place } from './place.ts';
import { invocationOf } from './task-commands.ts';

/** The first group names the tool. A command is believed only beside its ecosystem's manifest. */
const TOOLS: [EcosystemName, Purpose, RegExp][] = [
  ['go', 'build', /^(go build)\b/],
  ['go', 'test', /^(go test)\b/],
  ['go', 'lint', /^(golangci-lint run|go vet)\b/],
  ['rust', 'build', /^(cargo build)\b/],
  ['rust', 'test', /^(cargo) (?:test|nextest run)\b/],
  ['rust', 'lint', /^(cargo clippy)\b/],
  ['ruby', 'test', /^(?:bin\/|bundle exec )(rails test|rspec|rake test)(?: |$)/],
  ['ruby', 'lint', /^(?:bin\/|bundle exec )(rubocop|standardrb)\b/],
  ['python', 'test', /^(?:\w+ run |python3? -m )?(pytest|unittest|tox|nox)\b/],
  ['python', 'test', /^(?:\w+ run )?python3? \S*(manage\.py test)\b/],
  ['python', 'lint', /^(?:\w+ run |python3? -m )?(ruff check|flake8|pylint)\b/],
  ['python', 'typecheck', /^(?:\w+ run |python3? -m )?(mypy|pyright|ty check)\b/],
  ['gradle', 'test', /^(?:\.\/)?(gradle)w? (?:test|check)\b/],
  ['maven', 'test', /^(?:\.\/)?(mvn)w?(?: -\S+)* (?:test|verify)\b/],
  ['dotnet', 'build', /^(dotnet build)\b/],
  ['dotnet', 'test', /^(dotnet test)\b/],
  ['node', 'typecheck', /^(?:npx|pnpm exec) (tsc) .*--noEmit/],
];

const TASK_CALL = /^(npm|pnpm|yarn|bun|make|just) (?:run )?([\w:.-]+)$/;
const PURPOSE_IN_NAME = /^(?:(?:ci|run)[:_-])?(build|test|lint|typecheck)s?(?:[:_-](?:ci|all|unit))?$/;
const OWN_SCRIPT = /^(?:(?:ba)?sh )?(?:\.\/)?((?:scripts?|bin|ci)\/([\w-]+)(?:\.sh)?)$/;

/** These only make sense on a runner, and the command means the same without them. */
const RUNNER_FLAG = anyOf([
  /(?:-f|--format|--output-format)[ =]github\S*/,
  /--no-(?:build|restore|daemon)/,
  /--verbose|-v+|-B|--batch-mode/,
]);
const RUNNER_FLAGS = new RegExp(` (?:${RUNNER_FLAG.source})(?= |$)`, 'g');

/** These make it a part of the job, or another job. */
const PARTIAL = anyOf([
  // Reports
  /cov|junit|report|logger/,
  // Some of the tests or packages
  /shard|split|--package|--filter|--lib\b|--bins|--doc\b|--ignored|proj\b| -(?:[opkem]|pl|run|tags)\b/,
  // Another kind of run
  /--fix|--release|Release|--target|-bench|-fuzz|--no-run|-Dskip/,
]);

const PATH_ARGUMENT = /^[\w.][\w./-]*(\/|\.(py|rb|sln|csproj)$)/;

/** The steps of CI that build, test or lint in `place`, in a form that works on a developer's machine. */
export function commandsInCi(place: Place): SurveyCommand[] {
  const { snapshot, directory } = place;
  return ciSteps(snapshot)
    .filter((step) => step.directory === directory)
    .flatMap(({ file, command }) => {
      const found =
        asTask(place, command) ??
        asScript(place, command) ??
        asTool(place, command.replace(RUNNER_FLAGS, ''));
      return found ? [{ ...found, directory, evidence: `${code(file)} runs it` }] : [];
    });
}

type Recognised = Pick<SurveyCommand, 'purpose' | 'command'> | undefined;

function asTask({ snapshot, directory }: Place, command: string): Recognised {
  const [, program, name = ''] = TASK_CALL.exec(command) ?? [];
  const runner = program === 'make' || program === 'just' ? program : 'package';
  const task = tasksIn(snapshot, directory).find((one) => one.runner === runner && one.name === name);
  const purpose = purposeOf(name);
  if (!task || !purpose || dangerOf(snapshot, directory, task)) return undefined;
  return { purpose, command: invocationOf(snapshot, directory, task) };
}

function asScript(place: Place, command: string): Recognised {
  const [, file, name = ''] = OWN_SCRIPT.exec(command) ?? [];
  const purpose = purposeOf(name);
  return file && purpose && place.has(file) ? { purpose, command } : undefined;
}

function asTool(place: Place, command: string): Recognised {
  const [ecosystem, purpose] = TOOLS.find(([, , pattern]) => pattern.test(command)) ?? [];
  if (!ecosystem || !purpose || PARTIAL.test(command.replace(/^python3? -m/, ''))) return undefined;
  const isProject = place.snapshot
    .namesIn(place.directory)
    .some((name) => ECOSYSTEMS[ecosystem].manifest.test(name));
  const paths = command
    .split(' ')
    .filter((word) => PATH_ARGUMENT.test(word))
    // Go's way to say "and everything below".
    .map((path) => path.replace(/\.\.\.$/, ''));
  const exists = (path: string) => resolvePath('', path) === '' || place.has(path);
  return isProject && paths.every(exists) ? { purpose, command } : undefined;
}

function purposeOf(name: string): Purpose | undefined {
  const usualName = name.replace('type-check', 'typecheck').replace(/^(validate|check)$/, 'lint');
  const word = PURPOSE_IN_NAME.exec(usualName)?.[1];
  return PURPOSES.find((purpose) => purpose === word);
}

export function toolOf(command: string): string | undefined {
  return TOOLS.map(([, , pattern]) => pattern.exec(command)?.[1]).find((tool) => tool !== undefined);
}
