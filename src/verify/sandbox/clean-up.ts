const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const pending: (() => void)[] = [];

/** Runs `work`, then `cleanUp`, which also runs if a signal or a crash ends the process first. */
export async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  if (pending.push(cleanUp) === 1) listen('on');
  try {
    return await work();
  } finally {
    // Still listening here, so that a Ctrl-C cannot cut the clean-up short.
    try {
      cleanUp();
    } finally {
      pending.splice(pending.indexOf(cleanUp), 1);
      if (pending.length === 0) listen('off');
    }
  }
}

function listen(method: 'on' | 'off'): void {
  for (const signal of SIGNALS) process[method](signal, dieBy);
  process[method]('exit', cleanUpAll);
}

/** Newest first: a process ends before its directory goes. */
function cleanUpAll(): void {
  for (const cleanUp of pending.splice(0).reverse()) cleanUp();
}

/** Dying by the signal itself tells the calling shell that the run was interrupted. */
function dieBy(signal: NodeJS.Signals): void {
  cleanUpAll();
  listen('off');
  process.kill(process.pid, signal);
}
