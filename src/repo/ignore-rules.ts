import ignore, { type Ignore } from 'ignore';
import { chainTo, childOf, parentOf } from '../model/repo-path.ts';

/** Answers from the repository's `.gitignore` files alone, so every clone gets the same answer. */
export class IgnoreRules {
  private readonly byDirectory = new Map<string, Ignore | undefined>();
  private readonly answers = new Map<string, boolean>();
  private readonly readText: (path: string) => string | undefined;

  constructor(readText: (path: string) => string | undefined) {
    this.readText = readText;
  }

  /** End `path` with "/" to ask about a directory. */
  ignores(path: string): boolean {
    const bare = path.replace(/\/$/, '');
    if (bare === '') return false;
    const answer =
      this.answers.get(path) ?? (this.ignores(`${parentOf(bare)}/`) || this.lastMatchIgnores(path));
    this.answers.set(path, answer);
    return answer;
  }

  private lastMatchIgnores(path: string): boolean {
    for (const directory of chainTo(parentOf(path.replace(/\/$/, ''))).reverse()) {
      const relative = directory === '' ? path : path.slice(directory.length + 1);
      const match = this.rulesIn(directory)?.test(relative);
      if (match?.ignored || match?.unignored) return match.ignored;
    }
    return false;
  }

  private rulesIn(directory: string): Ignore | undefined {
    if (!this.byDirectory.has(directory)) {
      const text = this.readText(childOf(directory, '.gitignore'));
      const options = { ignorecase: false, allowRelativePaths: true };
      this.byDirectory.set(directory, text === undefined ? undefined : ignore(options).add(text));
    }
    return this.byDirectory.get(directory);
  }
}
