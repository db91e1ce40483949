import type { AgentId } from './agent-id.ts';
import type { Severity } from './finding.ts';

export const CONFIG_VERSION = 1;

export const LANGUAGES = ['en', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** `.agents-init/config.json` with its defaults filled in. docs/configuration.md describes each key. */
export interface Config {
  agents: AgentId[];
  language: Language;
  baseBranch?: string;
  limits: {
    /** Estimated tokens that an agent may be sent at start-up. */
    tokens: number;
  };
  checks: Record<string, Severity | 'off'>;
  /** Patterns of instruction files that are not the project's policy. */
  ignore: string[];
  /** Single findings to leave out. An absent field matches anything. */
  suppress: { check: string; file?: string; subject?: string; reason?: string }[];
  hooks: {
    /** Off when some machines lack Node. */
    failClosed: boolean;
    /** Where the guard is registered besides the root: `auto` is every workspace package, up to a modest number. */
    packages: 'auto' | 'all' | 'none' | string[];
    nativeDeny: boolean;
  };
  pullRequests: {
    /** The label with which a maintainer accepts a deliberate violation. */
    acceptLabel: string;
  };
}

/** The agents have no default: they are those whose settings are in the repository. */
export const DEFAULT_CONFIG: Omit<Config, 'agents'> = {
  language: 'en',
  limits: { tokens: 8000 },
  checks: {},
  ignore: [],
  suppress: [],
  hooks: { failClosed: true, packages: 'auto', nativeDeny: true },
  pullRequests: { acceptLabel: 'agents-init: accept' },
};
