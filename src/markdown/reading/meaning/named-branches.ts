// Tells the branches among the objects of a push or commit.
import { isMainLine, isWellKnownBranch } from '../names/branches.ts';
import { inFull } from '../names/shorthand.ts';
import { has, isName, literalsOf, type Token } from '../words/tokens.ts';

/** The branches of a push or commit, and the objects without them. */
export function takeBranches(phrases: readonly Token[][], implied: readonly string[]) {
  const words = phrases.flat();
  const aboutGit = [...implied, ...literalsOf(words)].some((text) =>
    /^git (push|commit)\b/.test(inFull(text)),
  );
  // Beside `main`, any plain name is a branch.
  const areBranches = has(words, 'branch') || words.some((token) => isName(token) && isMainLine(token.text));
  const branchOf = (token: Token): string[] => {
    // The "staging" of "a broad staging shortcut" is no branch.
    const describes =
      token.type === 'branchName' &&
      !isMainLine(token.text) &&
      words[words.indexOf(token) + 1]?.type === 'word';
    if (!aboutGit || !isName(token) || describes) return [];
    const name = token.text.replace(/^origin /, '');
    if (/^[-.]| /.test(name) || inFull(name, ['git ']) !== name) return [];
    const isPattern = /^[a-z-]+\/\*$/.test(name) && has(words, 'toward') && !implied.includes('git commit');
    return isWellKnownBranch(name) ||
      isPattern ||
      (areBranches && (has(words, 'branch') || /^[a-z][\w-]*(\/\*)?$/.test(name)))
      ? [name.replace(/^origin\//, '')]
      : [];
  };
  return {
    branches: [...new Set(words.flatMap(branchOf))],
    objects: phrases.map((phrase) => phrase.filter((token) => branchOf(token).length === 0)),
  };
}
