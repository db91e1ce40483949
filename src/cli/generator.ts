import type { PlopGeneratorConfig } from 'node-plop';
import type { InitOptions } from './commands/init.ts';
import { carryOutInit, decideInit, type Decision } from './init-flow.ts';
import { inquirerAsker } from './inquirer-asker.ts';

export const GENERATOR_NAME = 'agents-init';

/** `init` as a plop generator: the prompts end in an agreed plan, and one action applies it. */
export function initGenerator(options: InitOptions, onError: (error: Error) => void): PlopGeneratorConfig {
  const report = (error: unknown): never => {
    onError(error as Error);
    throw error;
  };
  return {
    description: 'Tiered AGENTS.md files, a hook that enforces them, and a pull request check',
    prompts: (inquirer) => decideInit(options, inquirerAsker(inquirer)).catch(report),
    actions: [(decision) => carryOutInit(decision as Decision, options).catch(report)],
  };
}
