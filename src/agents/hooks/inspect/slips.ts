// Scripts that plainly speak another dialect than their agent's. Text can mislead, so none of these is fatal.
import { AGENT_NAMES, type AgentId } from '../../../model/agent-id.ts';
import { anyOf } from '../../../model/any-of.ts';
import type { Cause, Hook } from '../protocol.ts';
import { ownSourceOf, sourceOf } from '../script-source.ts';
import { isGuard } from '../scripts.ts';
import type { Inspection } from './inspection.ts';

interface Slip extends Cause {
  agents: readonly AgentId[];
  applies?: (hook: Hook) => boolean;
  /** What the script does. */
  sign: RegExp;
  /** What shows, anywhere in the code that it loads, that it may also do the right thing. */
  unless: RegExp;
}

/** Exit 2, or an exit code that is computed. */
const MAY_EXIT_2 = /exit[ (]+[2"$a-z_]|exitCode|return 2/;
const DECISION_KEY = /\bdecision\W{0,2}\s*[:=]/;
/** A word of refusal, then exit 1 within three lines. */
const REFUSES_WITH_1 =
  /\b(?:blocked|denied|forbidden|not allowed)\b(?:.{0,200}\r?\n){0,3}?.{0,200}?\bexit[ (]+1\b/i;

const failsOpen = ({ failClosed }: Hook) => !failClosed;
const isNative = ({ event }: Hook) => event === 'preToolUse';

/** `message` follows "This hook", and `{agent}` stands for the agent's name. */
const SLIPS: Slip[] = [
  {
    agents: ['claude-code', 'codex', 'gemini-cli', 'cursor'],
    applies: failsOpen,
    sign: REFUSES_WITH_1,
    unless: anyOf([MAY_EXIT_2, DECISION_KEY, /permission(Decision|["'])|\bdeny\b/], 'i'),
    cause: 'exits-1',
    message: 'refuses with exit 1, and {agent} goes ahead after that',
    fix: 'Exit 2, with the reason on stderr.',
  },
  {
    agents: ['claude-code', 'codex'],
    applies: failsOpen,
    sign: /permissionDecision\W{1,8}deny/,
    unless: anyOf([MAY_EXIT_2, DECISION_KEY, /hookEventName/], 'i'),
    cause: 'wrong-reply',
    message: 'replies without `hookEventName`, and {agent} ignores such a refusal',
    fix: 'Put `permissionDecision` and `"hookEventName": "PreToolUse"` inside `hookSpecificOutput`.',
  },
  {
    agents: ['codex'],
    applies: failsOpen,
    sign: /permissionDecision\W{1,8}ask\b/,
    unless: /codex|turn_id/i,
    cause: 'wrong-reply',
    message: 'replies `ask`, and {agent} then goes ahead without asking',
    fix: 'Deny the call, with a reason that tells the agent to ask.',
  },
  {
    agents: ['gemini-cli'],
    sign: /permissionDecision\W{1,8}(deny|ask)/,
    unless: anyOf([MAY_EXIT_2, DECISION_KEY], 'i'),
    cause: 'wrong-reply',
    message: 'replies with `permissionDecision`, which {agent} ignores',
    fix: 'Print `{"decision":"deny","reason":"…"}`.',
  },
  {
    agents: ['copilot'],
    applies: isNative,
    sign: /hookSpecificOutput[^}]{0,200}permissionDecision\W{1,8}deny/,
    unless: anyOf(
      [/exit[ (]+[^0\s]|exitCode|copilot/, /[{,]\s*\W{0,2}permissionDecision\b[^]*permissionDecision\b/],
      'i',
    ),
    cause: 'wrong-reply',
    message: 'replies inside `hookSpecificOutput`, which {agent} ignores under `preToolUse`',
    fix: 'Put `permissionDecision` at the top of the reply.',
  },
  {
    agents: ['cursor'],
    applies: isNative,
    sign: /\bpermission\W{1,8}ask\b/,
    unless: /beforeShellExecution/,
    cause: 'wrong-reply',
    message: 'replies `ask`, which {agent} does not enforce under `preToolUse`',
    fix: 'Deny the call, or register the hook under `beforeShellExecution`.',
  },
  {
    agents: ['opencode'],
    sign: /return\s*\{[^}]{0,200}(["'](deny|block)["']|\b(deny|block|blocked|abort):)/,
    unless: /\bthrow\b|\breject\(|\bassert\b|permission\.(ask|hook)/,
    cause: 'wrong-reply',
    message: 'returns its refusal, and {agent} goes ahead unless a plugin throws',
    fix: 'Throw an error with the reason.',
  },
  {
    agents: ['codex'],
    sign: /[."']file_path\b/,
    unless: /[."']command\b|\bcommand[,} ]+=|(Add|Update) File|patch/i,
    cause: 'wrong-input',
    message: 'reads `file_path`, which {agent} never sends',
    fix: 'Take the paths from the patch in `tool_input.command`.',
  },
  {
    agents: ['copilot'],
    sign: /[."']file_path\b/,
    unless: /toolArgs|[."']path\b|[."']command\b/,
    cause: 'wrong-input',
    message: 'reads `file_path`, which {agent} never sends',
    fix: 'Read `path`, from `toolArgs` under `preToolUse` and from `tool_input` under `PreToolUse`.',
  },
];

export const wrongDialect: Inspection = ({ hook, agent, snapshot }) => {
  if (isGuard(hook)) return undefined;
  const own = ownSourceOf(hook, snapshot);
  const suspected = SLIPS.filter(
    ({ agents, applies, sign, unless }) =>
      agents.includes(agent) && applies?.(hook) !== false && sign.test(own) && !unless.test(own),
  );
  // Following what a script loads is slow, so it comes last.
  const slip = suspected.find(({ unless }) => !unless.test(sourceOf(hook, snapshot)));
  if (!slip) return undefined;
  const message = `This hook ${slip.message.replace('{agent}', AGENT_NAMES[agent])}.`;
  return { cause: slip.cause, message, fix: slip.fix, fatal: false };
};
