import { diffChars } from 'diff';

/** Among more names than this, a close one is likely to be chance. */
const MAX_NAMES = 500;

/** The name that `wanted` is most likely a slip for. */
export function closestName(wanted: string, names: readonly string[]): string | undefined {
  if (names.length > MAX_NAMES) return undefined;
  const maxEditLength = Math.min(Math.floor(wanted.length / 4), 2);
  return names.find(
    (name) =>
      Math.abs(name.length - wanted.length) <= maxEditLength &&
      diffChars(wanted, name, { maxEditLength, ignoreCase: true }) !== undefined,
  );
}
