/** A repository path as part of a URL. Brackets are encoded too, so it can stand in a Markdown link. */
export function encodePath(path: string): string {
  return path
    .split('/')
    .map((name) => encodeURIComponent(name).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/');
}
