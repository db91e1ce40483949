// The short ways in which people write commands.

/** People leave out the "git" of `reset --hard`. */
const GIT_WITHOUT_ITS_NAME = /^(reset|clean|push|checkout|rebase|commit|restore|branch) (-|\.$)/;
const GIT_SUBCOMMAND =
  /^(add|amend|branch|checkout|cherry-pick|clean|commit|merge|pull|push|rebase|reset|restore|revert|stash|switch|tag)( |$)/;
/** The dots of `prisma migrate ...` and the placeholder of `mise run release <version>` add nothing. */
const OPEN_END =
  /^(?!git (?!worktree|stash|submodule))(\S+ (?!(?:test|run|exec|build) )[a-z][\w:-]*(?= \.\.\.$| …$)|\S+(?: [a-z][\w:-]*){2}(?= <[^<>]*>$))/;
/** `git add/commit/push`, but not `git rebase origin/main`. */
const SEVERAL_SUBCOMMANDS =
  /^((?:git(?: worktree| stash)?|docker(?: compose)?|gh \w+|cargo|helm|kubectl|p?npm|pip|terraform|tofu|yarn) )([a-z-]+(?:\/[a-z-]+)+)$/;

/** After one git command in a list, `stash` alone is another. */
export function inFull(command: string, earlier: readonly string[] = []): string {
  const isGit = earlier.at(-1)?.startsWith('git ') ? GIT_SUBCOMMAND : GIT_WITHOUT_ITS_NAME;
  return isGit.test(command) ? `git ${command.replace(/^amend/, 'commit --amend')}` : command;
}

export function commandsMeantBy(text: string): string[] {
  const [, program, subcommands] = SEVERAL_SUBCOMMANDS.exec(text) ?? [];
  if (program && subcommands) return subcommands.split('/').map((subcommand) => program + subcommand);
  return [OPEN_END.exec(text)?.[0] ?? text];
}
