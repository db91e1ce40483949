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
const DIRECTORY_FLAG = /^(npm|pnpm|yarn|bun|make) (?:--cwd|--prefix|--dir|-C)[ =](\S+) /;

export const ciSteps = perSnapshot((snapshot): CiStep[] => {
  const workflows = snapshot
    .filesUnder('.github/workflows')
    .filter((file) => /\.ya?ml$/.test(file) && !NOT_A_CHECK.test(file));
  return [
    ...workflows.flatMap((file) => stepsOf(file, workflowScripts(snapshot, file))),
    ...OTHER_SERVICES.flatMap((file) => stepsOf(file, otherScripts(snapshot, file))),
  ];
});

function workflowScripts(snapshot: Snapshot, file: string): Script[] {
  const workflow = readData(snapshot, file);
  const triggers = objectOf(workflow.on);
  const onlyTags = Object.keys(objectOf(triggers.push)).join() === 'tags';
  const events = [...stringsOf(workflow.on), ...Object.keys(triggers)];
  if (!events.some((event) => ON_A_CHANGE.test(event) && !(event === 'push' && onlyTags))) return [];
  const defaultOf = (owner: unknown) => valuesAt(objectOf(owner).defaults, 'working-directory');
  return Object.values(objectOf(workflow.jobs)).flatMap((job) =>
    [objectOf(job).steps].flat().flatMap((step) => {
      const { run, 'working-directory': own } = objectOf(step);
      const [directory = ''] = stringsOf([own, ...defaultOf(job), ...defaultOf(workflow)]);
      return stringsOf(run).map((text) => ({ text, directory }));
    }),
  );
}

function otherScripts(snapshot: Snapshot, file: string): Script[] {
  const data = readData(snapshot, file);
  const scripts = ['script', 'run', 'command'].flatMap((key) => valuesAt(data, key));
  return scripts.map((script) => ({ text: stringsOf(script).join('\n'), directory: '' }));
}

function stepsOf(file: string, scripts: readonly Script[]): CiStep[] {
  return scripts.flatMap((script) => {
    const steps: CiStep[] = [];
    let here = resolvePath('', script.directory);
    for (const part of script.text.replace(/\s*\\\r?\n\s*/g, ' ').split(/\r?\n|&&/)) {
      const line = part.trim();
      if (here === undefined) break;
      if (/^(cd|pushd) /.test(line)) here = resolvePath(here, line.replace(/^\w+ +/, ''));
      else if (PLAIN_COMMAND.test(line)) {
        const directory = resolvePath(here, DIRECTORY_FLAG.exec(line)?.[2] ?? '');
        if (directory !== undefined)
          steps.push({ file, directory, command: line.replace(DIRECTORY_FLAG, '$1 ') });
      }
    }
    return steps;
  });
}
