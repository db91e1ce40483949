// Hooks that do not get as far as an answer that the agent understands.
import { AGENT_NAMES } from '../../../model/agent-id.ts';
import { code } from '../../../model/prose.ts';
import { TIME_LIMIT_MS } from '../run-trials.ts';
import { cause, type Explanation } from './mistake.ts';

const NOT_STARTED =
  /command not found|: not found|No such file|ENOENT|EACCES|Permission denied|Cannot find (module|package)|No module named|can't open|cannot open/i;
const ERROR_LINE = /^.*(Error|error|Exception)\b.*/m;
const STACK_TRACE = /^\s+(at |File ")/m;
const MOST_QUOTED_CHARACTERS = 160;

const breaksOnSpace: Explanation = ({ answer }) =>
  answer?.breaksOnSpace
    ? cause(
        'space-in-path',
        "breaks where the repository's path has a space",
        'Put every path in its command and its script in double quotes.',
      )
    : undefined;

const hangs: Explanation = ({ answer, hook }) =>
  answer?.exit.timedOut
    ? cause(
        'timeout',
        `gave no answer within ${Math.min(hook.timeoutMs, TIME_LIMIT_MS) / 1000} s`,
        'Make it answer at once, with no network and no prompt.',
      )
    : undefined;

const cannotRun: Explanation = ({ answer, trial, everPasses }) => {
  const complaint = answer?.exit.stderr.split('\n').find((line) => NOT_STARTED.test(line));
  if (complaint === undefined) return undefined;
  const isInSubdirectory = trial.probe.form === 'subdirectory';
  // A working hook may word its refusal like that.
  if (answer?.exit.status === 2 && everPasses && !isInSubdirectory) return undefined;
  if (isInSubdirectory && answer?.exit.status !== 0 && everPasses) {
    return cause(
      'relative-script',
      'cannot find its own files from a subdirectory',
      "Name them from the project's root.",
    );
  }
  const fix = /Permission denied|EACCES/.test(complaint)
    ? 'Make the script executable, and commit that with `git update-index --chmod=+x`.'
    : 'Make it run in a fresh clone, where nothing is installed and ignored files are absent.';
  return cause('cannot-run', `cannot run: ${quote(complaint)}`, fix);
};

const unheard: Explanation = ({ answer, trial }) =>
  answer?.unheard &&
  cause(
    'wrong-reply',
    `${answer.unheard.message}, which ${AGENT_NAMES[trial.agent]} does not take for a refusal`,
    answer.unheard.fix,
  );

const fails: Explanation = ({ answer, trial, everPasses }) => {
  if (!answer?.failed) return undefined;
  const { status, stderr } = answer.exit;
  const error = ERROR_LINE.exec(stderr)?.[0];
  if (status === 1 && everPasses && trial.probe.expect === 'refuse' && !STACK_TRACE.test(stderr)) {
    return cause(
      'exits-1',
      `exits 1, and ${AGENT_NAMES[trial.agent]} goes ahead after that`,
      'Exit 2, with the reason on stderr.',
    );
  }
  return cause(
    'crashes',
    `fails with exit ${status ?? 'by a signal'}${error ? `: ${quote(error)}` : ''}`,
    'Run it by hand on the input of such a call, and mend what it trips over.',
  );
};

/** The most telling first. */
export const MALFUNCTIONS = [breaksOnSpace, hangs, cannotRun, unheard, fails];

function quote(line: string): string {
  return code(line.trim().slice(0, MOST_QUOTED_CHARACTERS));
}
