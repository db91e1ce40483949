/** The whole new text of a repository file, or its removal. */
export type FileChange =
  | { path: string; text: string }
  /** A symbolic link, with its target relative to the link's directory. */
  | { path: string; linkTo: string }
  | { path: string; remove: true };
