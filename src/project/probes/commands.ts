import { commandMatches } from '../../guard/index.ts';
import { code } from '../../model/prose.ts';
import { childOf } from '../../model/repo-path.ts';
import type { CommandRestriction } from '../../model/rule.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { PROBE_BRANCH, shellProbe, type Probe } from './probe.ts';

/** A rule that lists more commands is probed with the first few. */
const MOST_COMMANDS = 4;

/** By a file that shows the package manager: how it adds a package, and how it installs what is declared. */
const PACKAGE_MANAGERS: [file: string, add: string, install: string][] = [
  ['pnpm-lock.yaml', 'pnpm add', 'pnpm install'],
  ['yarn.lock', 'yarn add', 'yarn install'],
  ['uv.lock', 'uv add', 'uv sync'],
  ['poetry.lock', 'poetry add', 'poetry install'],
  ['go.mod', 'go get', 'go mod download'],
  ['Cargo.toml', 'cargo add', 'cargo fetch'],
  ['Gemfile', 'bundle add', 'bundle install'],
];

export function commandProbes({ commands, except, branches }: CommandRestriction, cwd: string): Probe[] {
  const isExcepted = (line: string) => except.some((allowed) => commandMatches(allowed, line));
  const lines = commands
    .slice(0, MOST_COMMANDS)
    .map(doing)
    .filter((line) => !isExcepted(line));
  const [first] = lines;
  if (first === undefined) return [];
  const branch = branches[0] && concrete(branches[0]);
  const mention = `echo "do not run ${first.replace(/["$`\\]/g, '')}"`;
  const allowed = except.find((command) => !command.startsWith('-'));
  return [
    ...lines.map((line) => onBranch(branch, shellProbe('refuse', 'shell', completed(line, branch), cwd))),
    onBranch(branch, shellProbe('refuse', 'compound', `pwd && ${completed(first, branch)}`, cwd)),
    ...(branch
      ? [onBranch(PROBE_BRANCH, shellProbe('pass', 'other-branch', completed(first, PROBE_BRANCH), cwd))]
      : []),
    ...(allowed ? [shellProbe('pass', 'exception', concrete(allowed), cwd)] : []),
    ...(commandMatches(first, mention) ? [] : [shellProbe('pass', 'mention', mention, cwd)]),
  ];
}

/** A bare `git tag` or `git config` only looks, which the guard allows. */
function doing(command: string): string {
  const line = concrete(command);
  const lines = [line, `${line} probe`, `${line} probe.key probe`];
  return lines.find((candidate) => commandMatches(command, candidate)) ?? line;
}

/** With the arguments that git needs to act on a branch. */
function completed(command: string, branch: string | undefined): string {
  if (branch === undefined) return command;
  if (/^git push( -\S+)*$/.test(command)) return `${command} origin ${branch}`;
  return command === 'git commit' ? `${command} --message=probe` : command;
}

function onBranch(branch: string | undefined, probe: Probe): Probe {
  return branch === undefined ? probe : { ...probe, branch, label: `${probe.label} on ${code(branch)}` };
}

export function dependencyProbes(snapshot: Snapshot, cwd: string): Probe[] {
  const isThere = (file: string) => [cwd, ''].some((directory) => snapshot.exists(childOf(directory, file)));
  const [, add = 'npm install', install = 'npm ci'] = PACKAGE_MANAGERS.find(([file]) => isThere(file)) ?? [];
  return [
    shellProbe('refuse', 'shell', `${add} agents-init-probe`, cwd),
    shellProbe('pass', 'exception', install, cwd),
  ];
}

/** With a word in place of each wildcard and placeholder. */
function concrete(text: string): string {
  return text.replace(/<[^<>]+>|\*+|\.{3}$|…/g, 'probe');
}
