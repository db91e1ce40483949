import type { NodePlopAPI } from 'node-plop';
import { UserError } from '../model/user-error.ts';
import type { InitOptions } from './commands/init.ts';
import { GENERATOR_NAME, initGenerator } from './generator.ts';

/** Adds the interview to a team's own plopfile. `options` are the flags of `init`, in camel case. */
export default function agentsInit(plop: NodePlopAPI, options: InitOptions = {}): void {
  // Plop prints an error's message alone.
  const addFix = (error: Error) => {
    if (error instanceof UserError) error.message += `\n${error.fix}`;
  };
  plop.setGenerator(GENERATOR_NAME, initGenerator(options, addFix));
}
