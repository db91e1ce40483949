/** A failure that the user can put right. It is shown without a stack trace and ends the run with exit 2. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly fix: string;

  constructor(cause: string, fix: string) {
    super(cause);
    this.fix = fix;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The lines that tell a person why the run ended. */
export function describeFailure(error: unknown): string[] {
  if (error instanceof UserError) return [error.message, error.fix];
  const trace = (error instanceof Error ? error.stack : undefined) ?? messageOf(error);
  return ['agents-init hit a bug. Please report it with this trace:', ...trace.split('\n')];
}
