// docs/guard.md states these. Past one, the guard asks, because a hook that times out lets the call through.

export const MAX_INPUT_BYTES = 32 * 1024 ** 2;
/** In one JSON text, at any depth. */
export const MAX_JSON_VALUES = 200_000;
/** Of a tool, a file or a directory. No system has longer paths. */
export const MAX_NAME_LENGTH = 32_768;
export const MAX_SCRIPT_LENGTH = 2 * 1024 ** 2;
/** The content of a larger file, and a longer output, is not known. */
export const MAX_FILE_BYTES = 16 * 1024 ** 2;
/** Commands run and words made, counted over every round of every loop. */
export const MAX_STEPS = 200_000;
/** Text counts as steps too, which bounds the memory that a call can take. */
export const CHARACTERS_PER_STEP = 500;
/** Shells, wrappers, functions and scripts inside one another. */
export const MAX_DEPTH = 40;
/** Brackets inside one another, in Python, JavaScript and the like. */
export const MAX_BRACKET_DEPTH = 200;
export const DEADLINE_MS = 4000;
export const GIT_TIMEOUT_MS = 3000;

/** The message completes "This call could not be checked: …". */
export class LimitError extends Error {}

export function nestedTooDeeply(): LimitError {
  return new LimitError('it is nested too deeply');
}

export function withinLength(text: string, limit = MAX_SCRIPT_LENGTH): string {
  if (text.length > limit) throw new LimitError('it is too long');
  return text;
}
