import type { Cause, Hook } from '../../../agents/hooks/protocol.ts';
import type { Answer, Tried } from '../trials.ts';

/** One wrong answer of a hook, with what else is known of that hook. */
export interface Mistake {
  hook: Hook;
  trial: Tried;
  /** Absent when the matcher did not select the call. */
  answer: Answer | undefined;
  /** The violations of the same rule that the hook objected to. */
  caught: readonly Tried[];
  /** Whether it objected to anything at all. */
  everObjects: boolean;
  /** Whether it let any call through without failing. */
  everPasses: boolean;
  source: string;
}

/** `message` completes "The hook …". */
export type Explanation = (mistake: Mistake) => Cause | undefined;

export function cause(id: string, message: string, fix: string): Cause {
  return { cause: id, message, fix };
}
