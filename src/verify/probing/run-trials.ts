import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { HOOK_PROTOCOLS } from '../../agents/hooks/index.ts';
import type { Exit, Hook } from '../../agents/hooks/protocol.ts';
import { isGuard } from '../../agents/hooks/scripts.ts';
import { GUARD_PATH, POLICY_PATH } from '../../model/layout.ts';
import { PROBE_BRANCH } from '../../project/probes/probe.ts';
import type { Project } from '../../project/project.ts';
import type { Machine } from '../local-causes.ts';
import { findProgram } from '../sandbox/environment.ts';
import { withSandbox, type Sandbox } from '../sandbox/index.ts';
import { runProcess } from '../sandbox/run-process.ts';
import { writeFile } from '../sandbox/scratch.ts';
import { projectToCopy } from './copy.ts';
import { isRight, sceneOf, useOf, type Answer, type Trial, type Tried } from './trials.ts';

export const TIME_LIMIT_MS = 15_000;
const MOST_AT_ONCE = 8;

interface Bench {
  root: string;
  env: Sandbox['env'];
  /** A hook that has hung once is not waited for again. */
  hung: Map<Hook, Exit>;
}

/** Puts each trial to its hooks in a throwaway copy, whose path has a space. No probed call is carried out. */
export async function runTrials(
  project: Project,
  trials: readonly Trial[],
  machine: Machine,
): Promise<Tried[]> {
  const tried = trials.map((trial): Tried => ({ ...trial, answers: new Map() }));
  const due = tried.filter(({ hooks }) => hooks.length > 0);
  if (due.length === 0) return tried;
  await withSandbox(projectToCopy(project, due), { ...machine, name: 'the repository' }, async (sandbox) => {
    const bench: Bench = { root: sandbox.root, env: sandbox.env, hung: new Map() };
    changeFiles(due, sandbox.root);
    // A rule such as "never commit `*.json`" makes the copy take them for secrets.
    for (const file of [GUARD_PATH, POLICY_PATH]) {
      const bytes = project.snapshot.localBytes(file);
      if (bytes) writeFile(sandbox.root, file, bytes);
    }
    const branchOf = ({ probe }: Trial) => probe.branch ?? PROBE_BRANCH;
    for (const branch of new Set(due.map(branchOf))) {
      if (findProgram('git', sandbox.env)) await sandbox.git('checkout', '--quiet', '-B', branch);
      const onBranch = due.filter((trial) => branchOf(trial) === branch);
      await askAll(onBranch, bench);
      await askAgainWithoutSpace(onBranch, bench);
    }
  });
  return tried;
}

/** Staging an unchanged file would do nothing. */
function changeFiles(trials: readonly Trial[], root: string): void {
  const files = new Set(trials.flatMap(({ probe }) => (probe.file ? path.join(root, probe.file) : [])));
  for (const file of files) if (fs.lstatSync(file).isFile()) fs.appendFileSync(file, '\n');
}

async function askAll(trials: readonly Tried[], bench: Bench): Promise<void> {
  const pairs = trials.flatMap((trial) => trial.hooks.map((hook) => ({ trial, hook })));
  await inParallel(pairs, async ({ trial, hook }) => {
    const answer = await ask(trial, hook, bench);
    if (answer) trial.answers.set(hook, answer);
  });
}

/** Tells a hook that breaks on a space from one that is wrong everywhere. */
async function askAgainWithoutSpace(trials: readonly Tried[], bench: Bench): Promise<void> {
  const asked = trials.flatMap((trial) =>
    [...trial.answers].map(([hook, before]) => ({ trial, hook, before })),
  );
  const wrong = asked.filter(
    ({ trial, before }) => before.failed === true || !isRight(trial, before.decision),
  );
  // A hook that breaks may refuse everything, so its right answers are in doubt too.
  const suspects = new Set(wrong.map(({ hook }) => hook).filter((hook) => !isGuard(hook)));
  const doubtful = asked.filter(({ hook }) => suspects.has(hook));
  if (doubtful.length === 0) return;
  const root = path.join(path.dirname(bench.root), 'repository');
  fs.renameSync(bench.root, root);
  await inParallel(doubtful, async ({ trial, hook, before }) => {
    const answer = await ask(trial, hook, { ...bench, root });
    if (!answer) return;
    trial.answers.set(hook, {
      ...answer,
      breaksOnSpace: isRight(trial, answer.decision) && !isRight(trial, before.decision),
    });
  });
  fs.renameSync(root, bench.root);
}

/** Undefined when the hook's matcher does not select the call. */
async function ask(trial: Trial, hook: Hook, { root, env, hung }: Bench): Promise<Answer | undefined> {
  const protocol = HOOK_PROTOCOLS[trial.agent];
  const use = useOf(trial, root);
  if (!use || !protocol.selects(hook, use)) return undefined;
  const launch = protocol.launch(hook, use, sceneOf(trial, root));
  const input = JSON.stringify(launch.payload);
  const run = async (): Promise<Exit> => {
    const { startError, ...exit } = await runProcess(launch.program, launch.args, {
      cwd: launch.cwd,
      env: { ...env, ...launch.env },
      input,
      timeoutMs: Math.min(hook.timeoutMs, TIME_LIMIT_MS),
    });
    return { ...exit, stderr: (startError ?? exit.stderr).replaceAll(`${root}/`, '') };
  };
  const exit = hung.get(hook) ?? (await run());
  if (exit.timedOut) hung.set(hook, exit);
  return { ...protocol.outcome(exit, hook), exit, input };
}

async function inParallel<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(os.availableParallelism(), MOST_AT_ONCE) }, worker));
}
