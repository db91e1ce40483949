import { resolvePath } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { objectOf, readData, stringsOf, valuesAt } from '../data-files.ts';

/** One plain command that CI runs on a change. */
interface CiStep {
  file: string;
  directory: string;
  command: string;
}

interface Script {
  text: string;
  directory: string;
}

const OTHER_SERVICES = [
  '.gitlab-ci.yml',
  '.circleci/config.yml',
  'azure-pipelines.yml',
  'bitbucket-pipelines.yml',
  '.travis.yml',
];
const ON_A_CHANGE = /^(push|pull_request|merge_group|workflow_call)$/;
const NOT_A_CHECK = /release|deploy|publish|nightly|agents-init/i;

/** Without variables, pipes or redirects, a line means the same on any machine. */
const PLAIN_COMMAND = /^[\w./-][\w ./:=,@'"-]*$/;
const CONTINUED_LINE = /\s*\\\r?\n\s*/g;
const DIRECTORY_FLAG = /^(npm|pnpm|yarn|bun|make) (?:--cwd|--prefix|--dir|-C)[ =](\S+) /;

export const ciSteps = perSnapshot((snapshot): CiStep[] => {
  const workflows = snapshot
    .filesUnder('.github/workflows')
    .filter((file) => /\.ya?ml$/.test(file) && !NOT_A_CHECK.test(file));
  return [
    ...workflows.flatMap((file) =>
      workflowScripts(snapshot, file).flatMap((script) => stepsOf(file, script)),
    ),
    ...OTHER_SERVICES.flatMap((file) =>
      otherScripts(snapshot, file).flatMap((script) => stepsOf(file, script)),
    ),
  ];
});

function workflowScripts(snapshot: Snapshot, file: string): Script[] {
  const workflow = readData(snapshot, file);
  if (!runsOnChanges(workflow.on)) return [];
  const defaultOf = (owner: unknown) => valuesAt(objectOf(owner).defaults, 'working-directory');
  return Object.values(objectOf(workflow.jobs)).flatMap((job) =>
    [objectOf(job).steps].flat().flatMap((step) => {
      const { run, 'working-directory': own } = objectOf(step);
      const [directory = ''] = stringsOf([own, ...defaultOf(job), ...defaultOf(workflow)]);
      return stringsOf(run).map((text) => ({ text, directory }));
    }),
  );
}

function runsOnChanges(on: unknown): boolean {
  const triggers = objectOf(on);
  const onlyTags = Object.keys(objectOf(triggers.push)).join() === 'tags';
  const events = [...stringsOf(on), ...Object.keys(triggers)];
  return events.some((event) => ON_A_CHANGE.test(event) && !(event === 'push' && onlyTags));
}

function otherScripts(snapshot: Snapshot, file: string): Script[] {
  const data = readData(snapshot, file);
  const scripts = ['script', 'run', 'command'].flatMap((key) => valuesAt(data, key));
  return scripts.map((script) => ({ text: stringsOf(script).join('\n'), directory: '' }));
}

function stepsOf(file: string, { text, directory: start }: Script): CiStep[] {
  const steps: CiStep[] = [];
  let here = resolvePath('', start);
  for (const line of commandsOf(text)) {
    if (here === undefined) break;
    if (/^(cd|pushd) /.test(line)) here = resolvePath(here, line.replace(/^\w+ +/, ''));
    else if (PLAIN_COMMAND.test(line)) {
      const directory = resolvePath(here, DIRECTORY_FLAG.exec(line)?.[2] ?? '');
      const command = line.replace(DIRECTORY_FLAG, '$1 ');
      if (directory !== undefined) steps.push({ file, directory, command });
    }
  }
  return steps;
}

function commandsOf(script: string): string[] {
  const joined = script.replace(CONTINUED_LINE, ' ');
  return joined.split(/\r?\n|&&/).map((command) => command.trim());
}
