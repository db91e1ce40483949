import type { PlopGeneratorConfig } from 'node-plop';
import type { InitOptions } from './commands/init.ts';
import type { Decision } from './init-flow.ts';

export const GENERATOR_NAME = 'agents-init';

/** `init` as a plop generator: the prompts end in an agreed plan, and one action applies it. */
export function initGenerator(options: InitOptions, onError: (error: Error) => void): PlopGeneratorConfig {
  const report = (error: unknown): never => {
    onError(error as Error);
    throw error;
  };
  return {
    description: 'Tiered AGENTS.md files, a hook that enforces them, and a pull request check',
    // Imported late, since a team's plopfile loads this for its other generators too.
    async prompts(inquirer) {
      const { decideInit } = await import('./init-flow.ts');
      const { inquirerAsker } = await import('./inquirer-asker.ts');
      return decideInit(options, inquirerAsker(inquirer)).catch(report);
    },
    actions: [
      async (decision) => {
        const { carryOutInit } = await import('./init-flow.ts');
        return carryOutInit(decision as Decision, options).catch(report);
      },
    ],
  };
}
