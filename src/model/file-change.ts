/** The whole new text of a repository file, or its removal. */
export type FileChange =
  /** The file keeps its encoding, unless its reader needs plain UTF-8. */
  | { path: string; text: string; asPlainUtf8?: true }
  /** A symbolic link, with its target relative to the link's directory. */
  | { path: string; linkTo: string }
  | { path: string; remove: true };
