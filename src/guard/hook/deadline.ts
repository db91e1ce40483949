import { runInThisContext } from 'node:vm';
import { DEADLINE_MS, LimitError } from '../limits.ts';

const WORK = 'agents-init.guard';

/** Interrupts even a regular expression that would never finish, which no check between steps could. */
export function withDeadline<Value>(work: () => Value): Value {
  // A script sees only globals. A context of its own would take longer to make than the guard takes to run.
  const globals = runInThisContext('globalThis') as Record<symbol, unknown>;
  globals[Symbol.for(WORK)] = work;
  try {
    return runInThisContext(`globalThis[Symbol.for('${WORK}')]()`, { timeout: DEADLINE_MS }) as Value;
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw new LimitError('it takes too long to follow');
    throw error instanceof RangeError ? new LimitError('it is too large or nested too deeply') : error;
  }
}
