import * as z from 'zod';
import { AGENT_IDS, type AgentId } from '../model/agent-id.ts';
import { CONFIG_VERSION, DEFAULT_CONFIG, LANGUAGES, type Config } from '../model/config.ts';
import { SEVERITIES } from '../model/finding.ts';
import { CONFIG_PATH } from '../model/layout.ts';
import { asRepositoryPath } from '../model/repo-path.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { keyword, readVersionedJson } from './versioned-json.ts';

/** A function, since building it takes time that a repository without a config need not spend. */
export function configSchema() {
  const { language, limits, checks, ignore, suppress, hooks, pullRequests } = DEFAULT_CONFIG;
  return z.strictObject({
    $schema: z.string().optional(),
    version: z.literal(CONFIG_VERSION).default(CONFIG_VERSION),
    agents: z.array(keyword(AGENT_IDS)).min(1).optional().describe('The agents that the team uses.'),
    language: keyword(LANGUAGES).prefault(language).describe('The language of generated Markdown.'),
    baseBranch: z.string().min(1).optional().describe('The branch whose files count as existing.'),
    limits: z
      .strictObject({
        tokens: z
          .int()
          .positive()
          .default(limits.tokens)
          .describe('Estimated tokens sent to an agent at start-up.'),
      })
      .prefault({}),
    checks: z
      .record(z.string(), keyword([...SEVERITIES, 'off']))
      .prefault(checks)
      .describe('A severity, or "off", by check id.'),
    ignore: z
      .array(z.string())
      .default(ignore)
      .describe("Instruction files that are not the project's policy."),
    suppress: z
      .array(
        z.strictObject({
          check: z.string(),
          file: z.string().optional(),
          subject: z.string().optional(),
          reason: z.string().optional(),
        }),
      )
      .default(suppress)
      .describe('Single findings to leave out.'),
    hooks: z
      .strictObject({
        failClosed: z.boolean().default(hooks.failClosed).describe('Block calls when the guard cannot run.'),
        packages: z
          .union(
            [keyword(['auto', 'all', 'none']), z.array(z.string())],
            'expected "auto", "all", "none" or a list of directories',
          )
          .prefault(hooks.packages)
          .describe('Where the guard is registered besides the root.'),
        nativeDeny: z
          .boolean()
          .default(hooks.nativeDeny)
          .describe("Add the agent's own deny rules as a second layer."),
      })
      .prefault({}),
    pullRequests: z
      .strictObject({
        acceptLabel: z
          .string()
          .min(1)
          .default(pullRequests.acceptLabel)
          .describe('The label that accepts a deliberate violation.'),
      })
      .prefault({}),
  });
}

/** The repository's config, or the defaults. `detectAgents` is asked when the config names none. */
export function readConfig(snapshot: Snapshot, detectAgents: () => AgentId[]): Config {
  const bytes = snapshot.localBytes(CONFIG_PATH);
  if (!bytes) return { ...DEFAULT_CONFIG, agents: detectAgents() };
  const stored = readVersionedJson(CONFIG_PATH, bytes, configSchema(), CONFIG_VERSION);
  const { packages } = stored.hooks;
  return {
    ...stored,
    agents: [...new Set(stored.agents ?? detectAgents())],
    ignore: stored.ignore.map(asRepositoryPath),
    hooks: { ...stored.hooks, packages: Array.isArray(packages) ? packages.map(asRepositoryPath) : packages },
  };
}
