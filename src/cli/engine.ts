import { setFlagsFromString } from 'node:v8';

/** Node 20's. Later ones have a quick optimiser, and complain about a flag that they lack. */
const TUNED_VERSION = '11.3.';

/** Each with its default, and then the value for a run of about a second. */
const SETTINGS = [
  // Optimising all that is briefly warm takes as much processor time as the work itself.
  ['interrupt-budget', 67_584, 800_000],
  ['semi-space-growth-factor', 2, 16],
] as const;

/** V8 takes compiled code only under the settings that it was made with, so they are put back afterwards. */
export async function tunedForShortRun(work: () => unknown): Promise<void> {
  const settings = process.versions.v8.startsWith(TUNED_VERSION) ? SETTINGS : [];
  for (const [flag, , tuned] of settings) setFlagsFromString(`--${flag}=${tuned}`);
  try {
    await work();
  } finally {
    for (const [flag, usual] of settings) setFlagsFromString(`--${flag}=${usual}`);
  }
}
