#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import * as add from './commands/add.ts';
import * as explain from './commands/explain.ts';
import * as init from './commands/init.ts';
import * as lint from './commands/lint.ts';
import * as remove from './commands/remove.ts';
import * as report from './commands/report.ts';
import * as rules from './commands/rules.ts';
import * as sync from './commands/sync.ts';
import * as verify from './commands/verify.ts';
import { HELP_OUTPUT } from './help-output.ts';
import { EXIT, tell } from './terminal.ts';

const program = new Command('agents-init')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run `agents-init --help` for the commands and their options.')
  .configureOutput(HELP_OUTPUT)
  .exitOverride();

for (const command of [init, sync, lint, rules, explain, verify, report, add, remove])
  command.register(program);

program.parseAsync().catch((error: unknown) => {
  // Commander has printed its own help or complaint.
  if (!(error instanceof CommanderError))
    tell(`agents-init could not start: ${String(error)}\nInstall it again.`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.failure;
});
