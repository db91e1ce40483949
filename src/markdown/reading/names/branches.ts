const BRANCHES =
  /^(origin\/)?(main|master|develop|development|dev|trunk|staging|production|prod|stable|next|gh-pages|release(\/\S+)?)$/;
const MAIN_LINES = /^(origin\/)?(main|master|develop|trunk)$/;

export function isWellKnownBranch(text: string): boolean {
  return BRANCHES.test(text);
}

/** The branches whose names mean nothing else, unlike "production". */
export function isMainLine(text: string): boolean {
  return MAIN_LINES.test(text);
}
