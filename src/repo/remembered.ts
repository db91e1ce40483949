import type { Git } from './git.ts';

const answers = new WeakMap<Git, Map<string, unknown>>();

/** Asks each question about a repository's history once. */
export function remembered<Answer>(git: Git, question: string, ask: () => Answer): Answer {
  const known = answers.get(git) ?? new Map<string, unknown>();
  answers.set(git, known);
  if (!known.has(question)) known.set(question, ask());
  return known.get(question) as Answer;
}
