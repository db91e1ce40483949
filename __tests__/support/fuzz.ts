/** Settings for fast-check. A run is repeatable; FUZZ_SEED and FUZZ_RUNS ask for another or a longer one. */
export function fuzzSettings(seed: number, numRuns: number) {
  return { seed: Number(process.env.FUZZ_SEED ?? seed), numRuns: Number(process.env.FUZZ_RUNS ?? numRuns) };
}

/** A time limit that leaves room for a large FUZZ_RUNS. */
export const FUZZ_TIMEOUT = 3_600_000;
