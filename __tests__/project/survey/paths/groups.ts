/** One line for each group; "?" marks a doubtful one. */
export const groupsInBrief = (groups) =>
  groups.map(({ paths, except, confident }) =>
    [...(confident ? [] : ['?']), ...paths, ...except.map((path: string) => `-${path}`)].join(' '),
  );
