import type { Snapshot } from './snapshot.ts';

/** Computes once for each snapshot, which never changes. */
export function perSnapshot<Value>(compute: (snapshot: Snapshot) => Value): (snapshot: Snapshot) => Value {
  const cache = new WeakMap<Snapshot, Value>();
  return (snapshot) => {
    if (!cache.has(snapshot)) cache.set(snapshot, compute(snapshot));
    return cache.get(snapshot) as Value;
  };
}
