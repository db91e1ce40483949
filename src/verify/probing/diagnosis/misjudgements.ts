// Hooks that run, and come to the wrong decision.
import { inventedVariableIn } from '../../../agents/hooks/script-source.ts';
import { AGENT_NAMES } from '../../../model/agent-id.ts';
import { code } from '../../../model/prose.ts';
import { cause, type Explanation } from './mistake.ts';

const CAN_REFUSE = /exit[ (]+[12]|exitCode|deny|block|throw |return 2/i;
const READS_STDIN = /stdin|\bcat\b|\bjq\b|\bread\b|readFileSync\(0|\bgrep\b|\binput\(|\bgets\b/i;

/** The agents' names for the same things: the call's arguments, and the path among them. */
const FIELDS = [
  ['tool_input', 'toolArgs', 'toolInput', 'tool_args', 'parameters', 'args'],
  ['file_path', 'filePath', 'path', 'command', 'patchText'],
];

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
export const MISJUDGEMENTS = [
  blocksTooMuch,
  onlyAsks,
  neverObjects,
  readsWrongField,
  missesShell,
  notSelected,
  missesRelativePath,
];
