import nodePlop from 'node-plop';
import { GENERATOR_NAME, initGenerator } from '../generator.ts';
import type { InitOptions } from './init.ts';

export async function runInit(options: InitOptions): Promise<void> {
  // node-plop keeps only the message of a failed action, so the error itself is kept here.
  let failure: Error | undefined;
  const plop = await nodePlop();
  const generator = plop.setGenerator(
    GENERATOR_NAME,
    initGenerator(options, (error) => (failure = error)),
  );
  await generator.runActions((await generator.runPrompts()) as object);
  if (failure) throw failure;
}
