export const EXIT = { fine: 0, findings: 1, failure: 2, cancelled: 130 } as const;

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(endLine(text));
}

/** Progress, questions and errors go to stderr. */
export function tell(text: string): void {
  process.stderr.write(endLine(text));
}

/** A reader such as `head` may close the pipe early, which is no failure. */
export function isClosedPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EPIPE';
}

export function wantsColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR || FORCE_COLOR === '0') return false;
  return Boolean(FORCE_COLOR || (stream.isTTY && TERM !== 'dumb'));
}

/** Undefined off a terminal, where a message stays on one line for logs and grep. */
export function widthOf(stream: NodeJS.WriteStream = process.stdout): number | undefined {
  return (stream.isTTY && stream.columns) || undefined;
}

export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

function endLine(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
