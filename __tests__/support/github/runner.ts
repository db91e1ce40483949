// Plays GitHub's runner for the built Action: its checkout, its variables and its reading of the log.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { REPOSITORY, SERVER_URL } from './resources.ts';
import { TOKEN, type GitHubStandIn } from './stand-in.ts';
import { outcomeOf } from '../processes.ts';
import { DIST, PROJECT_ROOT, scratchDirectory, type ScratchRepo } from '../scratch-repo.ts';

const MANIFEST = parse(fs.readFileSync(path.join(PROJECT_ROOT, 'action.yml'), 'utf8'));

const MOST_ANNOTATIONS = 10;
const MOST_MESSAGE_LENGTH = 4096;
const MOST_SUMMARY_BYTES = 1024 * 1024;

export const SCHEDULE = { name: 'schedule', payload: { schedule: '17 6 1 * *' } };

/** Commits what `edit` does on the branch `topic`, and checks out its test merge with main, as GitHub does. */
export function pushToPullRequest(repo: ScratchRepo, edit: () => unknown = () => {}, fields = {}) {
  const exists = repo.git('branch', '--list', 'topic') !== '';
  repo.git('checkout', '-q', ...(exists ? ['topic'] : ['-b', 'topic', 'main']));
  edit();
  const head = repo.commit('Change');
  const base = repo.git('merge-base', 'main', 'topic');
  repo.git('checkout', '-q', '--detach', 'main');
  repo.git('merge', '-q', '--no-ff', '-m', 'Test merge', 'topic');
  const pull_request = {
    number: 7,
    // As on GitHub, this can trail the branch.
    base: { ref: 'main', sha: base },
    head: { ref: 'topic', sha: head, repo: { full_name: REPOSITORY } },
    labels: [],
    ...fields,
  };
  return { name: 'pull_request', payload: { action: 'synchronize', number: 7, pull_request } };
}

/** Runs dist/action.js as a process. A run that goes past one of the runner's limits fails the test. */
export async function runAction(repo: ScratchRepo, github: GitHubStandIn, event, inputs = {}, env = {}) {
  const scratch = scratchDirectory();
  const file = (name: string, content = '') => {
    fs.writeFileSync(path.join(scratch, name), content);
    return path.join(scratch, name);
  };
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [
    name,
    String(input.default ?? ''),
  ]);
  const values = Object.entries({ ...Object.fromEntries(defaults), 'github-token': TOKEN, ...inputs });
  const variables = {
    ...repo.env,
    ...Object.fromEntries(values.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: SERVER_URL,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_SHA: repo.exists('.git') ? repo.git('rev-parse', 'HEAD') : '1'.repeat(40),
    GITHUB_WORKSPACE: repo.root,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file(
      'event.json',
      JSON.stringify({ repository: { default_branch: 'main' }, ...event.payload }),
    ),
    GITHUB_OUTPUT: file('outputs'),
    GITHUB_STEP_SUMMARY: file('summary'),
    ...env,
  };
  const child = spawn(process.execPath, [path.join(DIST, 'action.js')], {
    cwd: variables.GITHUB_WORKSPACE,
    env: variables,
  });
  const { status, log } = await outcomeOf(child);

  const run = {
    status,
    log,
    annotations: commandsIn(log),
    summary: fs.readFileSync(variables.GITHUB_STEP_SUMMARY, 'utf8'),
    outputs: outputsIn(fs.readFileSync(variables.GITHUB_OUTPUT, 'utf8')),
  };
  expectWithinLimits(run);
  return run;
}

export const warningsOf = ({ annotations }) =>
  annotations.filter(({ command }) => command === 'warning').map(({ message }) => message);

/** Every line that the runner would obey: `::` after any spaces, or the older `##[` anywhere. */
export function commandsIn(log: string) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([^\s:]*) ?(.*?)::(.*)$/s.exec(line);
    if (!match) return line.includes('##[') ? [{ command: 'legacy', message: line }] : [];
    const properties = match[2]
      .split(',')
      .filter(Boolean)
      .map((pair) => /^(\w+)=(.*)$/s.exec(pair).slice(1).map(unescape));
    return [{ command: match[1], ...Object.fromEntries(properties), message: unescape(match[3]) }];
  });
}

function unescape(value: string): string {
  return value.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}

function outputsIn(content: string): Record<string, string> {
  return Object.fromEntries(
    [...content.matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)].map((match) => [match[1], match[3]]),
  );
}

function expectWithinLimits({ annotations, summary, outputs }) {
  for (const { command, message } of annotations) {
    expect(['error', 'warning', 'notice']).toContain(command);
    expect(annotations.filter((other) => other.command === command).length).toBeLessThanOrEqual(
      MOST_ANNOTATIONS,
    );
    expect(message.length).toBeLessThanOrEqual(MOST_MESSAGE_LENGTH);
  }
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MOST_SUMMARY_BYTES);
  expect(Object.keys(MANIFEST.outputs)).toEqual(expect.arrayContaining(Object.keys(outputs)));
}
