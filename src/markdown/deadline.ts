import vm from 'node:vm';

/** Processor time. About four times what ordinary Markdown at the size cap takes. */
const BUDGET = { baseMs: 2000, msPerKilobyte: 6 };
/** Time on the clock for each unit of processor time. */
const BUSY_SLOWDOWN = 1.5;
const MAX_SLOWDOWN = 10;

/** Even work that is quadratic ends soon on this little, and a deadline costs a thread. */
const SHORT_TEXT = 32 * 1024;

let context: vm.Context | undefined;

/** The result of `work` on `text`, or nothing when that takes far longer than its length explains. */
export function inTime<Result>(text: string, work: () => Result): Result | undefined {
  if (text.length <= SHORT_TEXT) return work();
  const budgetMs = Math.ceil(BUDGET.baseMs + (BUDGET.msPerKilobyte * text.length) / 1024);
  const before = process.cpuUsage();
  const result = attempt(work, budgetMs);
  if (result !== undefined) return result;
  // The limit is on the clock, and waiting for a processor must not fail a good file.
  const { user, system } = process.cpuUsage(before);
  const slowdown = Math.min(budgetMs / ((user + system) / 1000), MAX_SLOWDOWN);
  return slowdown > BUSY_SLOWDOWN ? attempt(work, Math.ceil(budgetMs * slowdown)) : undefined;
}

function attempt<Result>(work: () => Result, timeout: number): Result | undefined {
  context ??= vm.createContext();
  context.work = work;
  try {
    // Only a script can be given a time limit.
    return vm.runInContext('work()', context, { timeout }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
