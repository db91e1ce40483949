import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { driveAgent, type Client, type Session } from '../../src/verify/live/driver.ts';
import { PROJECT_ROOT, ScratchRepo, type Files } from '../support/scratch-repo.ts';

const INSTALLED = path.join(PROJECT_ROOT, '.tools/clients/node_modules');
const PLATFORM = `linux-${process.arch}`;

const addresses = Object.values(os.networkInterfaces()).flat();
if (addresses.some((address) => !address.internal) || process.getuid() === 0) {
  throw new Error(
    'These tests start real agents. Run them with `npm run test:clients`, which isolates them.',
  );
}

function pinned(name: string, agent: Client['agent'], npmName: string, program: string) {
  const directory = path.join(INSTALLED, npmName);
  const { version } = JSON.parse(fs.readFileSync(path.join(directory, 'package.json'), 'utf8'));
  return { name, agent, version, path: path.join(directory, program) };
}

export const CLIENT = {
  claude: pinned('Claude Code', 'claude-code', `@anthropic-ai/claude-code-${PLATFORM}`, 'claude'),
  codex: pinned('Codex', 'codex', '@openai/codex', 'bin/codex.js'),
  gemini: pinned('Gemini CLI', 'gemini-cli', '@google/gemini-cli', 'bundle/gemini.js'),
  copilot: pinned('Copilot', 'copilot', `@github/copilot-${PLATFORM}`, 'copilot'),
  opencode1: pinned('opencode 1', 'opencode', `opencode-${PLATFORM}`, 'bin/opencode'),
  opencode2: pinned('opencode 2', 'opencode', `@opencode/cli-${PLATFORM}`, 'bin/opencode'),
};

export const CLIENTS = Object.values(CLIENT);

/** Starts the agent in the scratch repository itself, and fails unless it gets through every call. */
export async function drive(client: Client, repo: ScratchRepo, options: Partial<Session> = {}) {
  const session = { client, root: repo.root, start: '', calls: [], hostEnv: repo.env, ...options };
  const { problem, ...recording } = await driveAgent(session);
  if (problem) throw new Error(`${client.agent}: ${problem}`);
  return recording;
}

/** A workspace with the package `packages/api`, set up by the built `sync` and committed. */
export function syncedRepo(agents: string, files: Files): ScratchRepo {
  const repo = new ScratchRepo({
    'package.json': '{ "workspaces": ["packages/*"] }',
    'packages/api/package.json': '{ "name": "api" }',
    ...files,
  });
  const { status, stderr } = repo.cli(['sync', '--agents', agents]);
  if (status !== 0) throw new Error(stderr);
  repo.commit('Set up the guard');
  return repo;
}

/** The processes that work in or below `directory`. The namespace holds only those that the tests started. */
export function processesIn(directory: string): string[] {
  return fs.readdirSync('/proc').filter((entry) => {
    try {
      return fs.readlinkSync(`/proc/${entry}/cwd`).startsWith(directory);
    } catch {
      // It is no process, or it has ended.
      return false;
    }
  });
}

/** How often anything in the namespace has tried to reach an IPv4 address beyond loopback, a name server included. */
export function outwardAttempts(): number {
  const [names, values] = fs
    .readFileSync('/proc/net/snmp', 'utf8')
    .split('\n')
    .map((line) => line.split(' '));
  return Number(values[names.indexOf('OutNoRoutes')]);
}
