import type { Skill } from '../../agents/loading/skills.ts';

/** The share of their words that two descriptions must have in common. */
const LIKENESS = 0.8;

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}\p{N}]+/gu;

interface Described {
  skill: Skill;
  words: Set<string>;
  nameWords: string[];
}

/** From a skill to an earlier one whose description it nearly repeats. */
export function lookAlikes(skills: readonly Skill[]): Map<Skill, Skill> {
  const described = skills.map((skill) => ({
    skill,
    words: new Set(wordsOf(skill.description)),
    nameWords: wordsOf(skill.name),
  }));
  return new Map(
    described.flatMap((one, at) => {
      const twin = described.find((other, otherAt) => otherAt < at && areAlike(one, other));
      return twin ? [[one.skill, twin.skill] as const] : [];
    }),
  );
}

function areAlike(a: Described, b: Described): boolean {
  // Skills of one name are copies for different agents.
  if (a.skill.name === b.skill.name) return false;
  const allowed = Math.floor(Math.max(a.words.size, b.words.size) * (1 - LIKENESS));
  if (
    a.words.size === 0 ||
    !lacksAtMost(a.words, b.words, allowed) ||
    !lacksAtMost(b.words, a.words, allowed)
  ) {
    return false;
  }
  return !(namesItsSubject(a, b) && namesItsSubject(b, a));
}

function lacksAtMost(words: Set<string>, from: Set<string>, allowed: number): boolean {
  let lacking = 0;
  for (const word of words) if (!from.has(word) && ++lacking > allowed) return false;
  return true;
}

/** As `deploy-staging` does with "Deploy to staging", beside the same sentence about production. */
function namesItsSubject(one: Described, other: Described): boolean {
  return one.nameWords.some((word) => one.words.has(word) && !other.words.has(word));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}
