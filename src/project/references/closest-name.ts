import { diffChars } from 'diff';

/** The name that `wanted` is most likely a slip for. */
export function closestName(wanted: string, names: readonly string[]): string | undefined {
  const maxEditLength = Math.min(Math.floor(wanted.length / 4), 2);
  return names.find(
    (name) =>
      Math.abs(name.length - wanted.length) <= maxEditLength &&
      diffChars(wanted, name, { maxEditLength, ignoreCase: true }) !== undefined,
  );
}
