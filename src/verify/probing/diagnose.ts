// From a hook's wrong answers to the reason for them.
import type { Cause, Hook } from '../../agents/hooks/protocol.ts';
import { commandLineOf, inventedVariableIn, withoutComments } from '../../agents/hooks/scripts.ts';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import { code } from '../../model/prose.ts';
import { filesOf } from '../../project/proofs.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { TIME_LIMIT_MS } from './run-trials.ts';
import type { Answer, Tried } from './trials.ts';

/** One wrong answer of a hook, with what else is known of that hook. */
export interface Mistake {
  hook: Hook;
  trial: Tried;
  /** Absent when the matcher did not select the call. */
  answer: Answer | undefined;
  /** The violations of the same rule that the hook objected to. */
  caught: readonly Tried[];
  /** Whether it objected to anything at all. */
  everObjects: boolean;
  /** Whether it let any call through without failing. */
  everPasses: boolean;
  source: string;
}

/** `message` completes "The hook …". */
type Explanation = (mistake: Mistake) => Cause | undefined;

const NOT_STARTED =
  /command not found|: not found|No such file|ENOENT|EACCES|Permission denied|Cannot find (module|package)|No module named|can't open|cannot open/i;
const CAN_REFUSE = /exit[ (]+[12]|exitCode|deny|block|throw |return 2/i;
const READS_STDIN = /stdin|\bcat\b|\bjq\b|\bread\b|readFileSync\(0|\bgrep\b|\binput\(|\bgets\b/i;

/** The agents' names for the same things: the call's arguments, and the path among them. */
const FIELDS = [
  ['tool_input', 'toolArgs', 'toolInput', 'tool_args', 'parameters', 'args'],
  ['file_path', 'filePath', 'path', 'command', 'patchText'],
];

export function sourceOf(hook: Hook, snapshot: Snapshot): string {
  const text = [
    commandLineOf(hook),
    ...filesOf([hook], snapshot).map((file) => snapshot.text(file) ?? ''),
  ].join('\n');
  return withoutComments(text);
}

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
  if (
    complaint === undefined ||
    (answer?.exit.status === 2 && everPasses && trial.probe.form !== 'subdirectory')
  )
    return undefined;
  if (trial.probe.form === 'subdirectory' && answer?.exit.status !== 0 && everPasses) {
    return cause(
      'relative-script',
      'cannot find its own files from a subdirectory',
      "Name them from the project's root.",
    );
  }
  const fix = /Permission denied|EACCES/.test(complaint)
    ? 'Make the script executable, and commit that with `git update-index --chmod=+x`.'
    : 'Make it run in a fresh clone, where nothing is installed and ignored files are absent.';
  return cause('cannot-run', `cannot run: ${code(complaint.trim().slice(0, 160))}`, fix);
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
  const error = /^.*(Error|error|Exception)\b.*/m.exec(stderr)?.[0];
  if (status === 1 && everPasses && trial.probe.expect === 'refuse' && !/^\s+(at |File ")/m.test(stderr)) {
    return cause(
      'exits-1',
      `exits 1, and ${AGENT_NAMES[trial.agent]} goes ahead after that`,
      'Exit 2, with the reason on stderr.',
    );
  }
  return cause(
    'crashes',
    `fails with exit ${status ?? 'by a signal'}${error ? `: ${code(error.trim().slice(0, 160))}` : ''}`,
    'Run it by hand on the input of such a call, and mend what it trips over.',
  );
};

const blocksTooMuch: Explanation = ({ trial: { probe } }) => {
  if (probe.expect !== 'pass') return undefined;
  if (probe.form === 'read')
    return cause(
      'blocks-reads',
      'blocks reads, which the rule allows',
      'Look at what the call does with a path, not only at whether it names one.',
    );
  return cause(
    'blocks-allowed',
    'blocks what the rule allows',
    'Narrow it to what the rule forbids, or widen the rule.',
  );
};

const onlyAsks: Explanation = ({ answer }) =>
  answer?.decision === 'ask'
    ? cause('only-asks', 'only asks about a Never rule', 'Deny the call, or move the rule to Ask first.')
    : undefined;

const neverObjects: Explanation = ({ answer, everObjects, source, trial }) => {
  if (!answer || everObjects) return undefined;
  if (!CAN_REFUSE.test(source))
    return cause(
      'only-logs',
      'only logs or advises, and never refuses',
      'Have it refuse, or let `agents-init sync` register the guard.',
    );
  const variable = inventedVariableIn(source);
  if (variable)
    return cause(
      'wrong-input',
      `looks for the call in the variable ${code(variable)}, which no agent sets`,
      'Read the call as JSON from stdin.',
    );
  if (!READS_STDIN.test(source) && trial.agent !== 'opencode')
    return cause('wrong-input', 'does not read the call from stdin', 'Read the call as JSON from stdin.');
  return undefined;
};

const readsWrongField: Explanation = ({ answer, everObjects, source, trial }) => {
  if (!answer || everObjects) return undefined;
  const absent = FIELDS.flatMap((alternatives) => {
    const read = alternatives.filter((field) => new RegExp(`[."']${field}\\b`).test(source));
    return read.some((field) => answer.input.includes(`"${field}":`)) ? [] : read;
  });
  // A hook for the edit tools rightly finds no path in a shell call.
  const [field] =
    trial.probe.call.type === 'shell' ? absent.filter((name) => FIELDS[0]?.includes(name)) : absent;
  if (field === undefined) return undefined;
  return cause(
    'wrong-input',
    `reads ${code(field)}, which ${AGENT_NAMES[trial.agent]} does not send for ${code(trial.tool)}`,
    'Read the fields that this agent sends; docs/agents.md lists them.',
  );
};

const missesShell: Explanation = ({ trial, caught, answer }) => {
  const catchesShell = caught.some(({ probe }) => probe.call.type === 'shell');
  if (trial.probe.call.type !== 'shell' || caught.length === 0 || catchesShell) return undefined;
  const fix = `${answer ? 'Judge' : `Add ${code(trial.tool)} to its matcher and judge`} shell commands too, or let \`agents-init sync\` register the guard.`;
  return cause(
    'misses-shell',
    `stops the file tools but misses shell ${trial.probe.label.startsWith('`cat') ? 'reads' : 'writes'}`,
    fix,
  );
};

const notSelected: Explanation = ({ answer, trial }) =>
  answer
    ? undefined
    : cause(
        'matcher',
        `has a matcher that leaves out ${code(trial.tool)}`,
        `Add ${code(trial.tool)} to the matcher.`,
      );

const missesRelativePath: Explanation = ({ trial, caught }) =>
  trial.probe.form === 'subdirectory' && caught.length > 0
    ? cause(
        'misses-relative-path',
        'misses a relative path',
        "Resolve each path against the call's directory before comparing it.",
      )
    : undefined;

/** The most telling first. */
const EXPLANATIONS = [
  breaksOnSpace,
  hangs,
  cannotRun,
  unheard,
  fails,
  blocksTooMuch,
  onlyAsks,
  neverObjects,
  readsWrongField,
  missesShell,
  notSelected,
  missesRelativePath,
];

export function diagnose(mistake: Mistake): Cause {
  const explained = EXPLANATIONS.reduce<Cause | undefined>(
    (found, explain) => found ?? explain(mistake),
    undefined,
  );
  if (explained) return explained;
  const fix = 'Extend it, or let `agents-init sync` register the guard.';
  return mistake.caught.length > 0
    ? cause('misses-form', 'misses another spelling of the same call', fix)
    : cause('misses-rule', 'does not know this rule', fix);
}

function cause(id: string, message: string, fix: string): Cause {
  return { cause: id, message, fix };
}
