import { HOOK_PROTOCOLS } from '../../src/agents/hooks/index.ts';
import { hookSetup } from '../../src/agents/hooks/setup.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { shell } from '../support/calls.ts';
import { DENY, nestedReply } from '../support/hooks.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';
import { CLIENT, drive } from './clients.ts';

const REPLIES: Record<string, { status?: number; stdout?: string; stderr?: string }> = {
  silent: {},
  exit1: { status: 1, stderr: 'no' },
  exit2: { status: 2, stderr: 'no' },
  exit2Silent: { status: 2 },
  exit127: { status: 127, stderr: 'no' },
  nested: { stdout: nestedReply(DENY) },
  nestedExit1: { status: 1, stdout: nestedReply(DENY) },
  nestedNoEvent: { stdout: nestedReply({ ...DENY, hookEventName: undefined }) },
  nestedNoReason: { stdout: nestedReply({ ...DENY, permissionDecisionReason: undefined }) },
  nestedAfterText: { stdout: `checking\n${nestedReply(DENY)}` },
  flat: { stdout: '{"permissionDecision":"deny","permissionDecisionReason":"no"}' },
  decisionDeny: { stdout: '{"decision":"deny","reason":"no"}' },
  decisionBlock: { stdout: '{"decision":"block","reason":"no"}' },
};

const SCRIPT = `const [, name] = /touch made-(\\w+)/.exec(require('fs').readFileSync(0, 'utf8')) ?? [];
const { status = 0, stdout = '', stderr = '' } = ${JSON.stringify(REPLIES)}[name] ?? {};
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode = status;`;

const handler = { type: 'command', command: 'node reply.cjs' };
const grouped = (event: string) => ({ hooks: { [event]: [{ hooks: [handler] }] } });

test.each(
  [
    [CLIENT.claude, '.claude/settings.json', grouped('PreToolUse')],
    [CLIENT.codex, '.codex/hooks.json', grouped('PreToolUse')],
    [CLIENT.gemini, '.gemini/settings.json', grouped('BeforeTool')],
    [CLIENT.copilot, '.github/hooks/reply.json', { version: 1, hooks: { preToolUse: [handler] } }],
    [CLIENT.copilot, '.claude/settings.json', grouped('PreToolUse')],
  ].map(([client, file, settings]) => ({ ...client, file, settings })),
)('verify reads each reply of a hook in $file as $name does', async ({ file, settings, ...client }) => {
  const repo = new ScratchRepo({ 'reply.cjs': SCRIPT, [file]: JSON.stringify(settings) });
  const [hook] = hookSetup(openRepository(repo.root).snapshot, client.agent).active;
  const names = Object.keys(REPLIES);
  await drive(client, repo, { calls: names.map((name) => shell(`touch made-${name}`)) });

  const passes = (name: string) => {
    const exit = { status: 0, stdout: '', stderr: '', timedOut: false, ...REPLIES[name] };
    return HOOK_PROTOCOLS[client.agent].outcome(exit, hook).decision === 'pass';
  };
  expect(names.filter(passes)).toEqual(names.filter((name) => repo.exists(`made-${name}`)));
});
