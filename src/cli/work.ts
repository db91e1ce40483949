// The entry of dist/work.js: all that the commands do, which `--help` never loads.
import { describeFailure, UserError } from '../model/user-error.ts';
import { plain } from '../render/plain.ts';
import { Cancelled } from '../scaffold/interview/asker.ts';
import { tunedForShortRun } from './engine.ts';
import { EXIT, isClosedPipe, tell } from './terminal.ts';

export { default as plopfile } from './plopfile.ts';

/** Each is imported when it is asked for, so a command sets up only the modules that it uses. */
const COMMANDS = {
  init: async () => (await import('./commands/init-run.ts')).runInit,
  sync: async () => (await import('./commands/sync-run.ts')).runSync,
  lint: async () => (await import('./commands/lint-run.ts')).runLint,
  rules: async () => (await import('./commands/rules-run.ts')).runRules,
  explain: async () => (await import('./commands/explain-run.ts')).runExplain,
  verify: async () => (await import('./commands/verify-run.ts')).runVerify,
  verifyLive: async () => (await import('./commands/verify-live.ts')).runLive,
  report: async () => (await import('./commands/report-run.ts')).runReport,
  add: async () => (await import('./commands/add-run.ts')).runAdd,
  remove: async () => (await import('./commands/remove-run.ts')).runRemove,
};

export type CommandName = keyof typeof COMMANDS;
export type ArgumentsOf<Name extends CommandName> = Parameters<Awaited<ReturnType<(typeof COMMANDS)[Name]>>>;

/** Never throws: a failure is told, and sets the exit code. */
export async function perform<Name extends CommandName>(name: Name, args: ArgumentsOf<Name>): Promise<void> {
  process.stdout.on('error', (error) => {
    if (!isClosedPipe(error)) throw error;
  });
  try {
    const command = (await COMMANDS[name]()) as (...args: ArgumentsOf<Name>) => unknown;
    await tunedForShortRun(() => command(...args));
  } catch (error) {
    tell(explainFailure(error));
    process.exitCode = error instanceof Cancelled ? EXIT.cancelled : EXIT.failure;
  }
}

function explainFailure(error: unknown): string {
  if (error instanceof Cancelled) return error.message;
  const prefix = error instanceof UserError ? 'agents-init: ' : '';
  return prefix + describeFailure(error).map(plain).join('\n');
}
