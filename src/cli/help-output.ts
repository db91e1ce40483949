import type { OutputConfiguration } from 'commander';
import { fstatSync, writeSync } from 'node:fs';
import { isClosedPipe } from './terminal.ts';

const STDOUT = 1;
const PLAIN_WIDTH = 80;

/** Writes help without `process.stdout`, which takes longer to set up than the help takes to make. */
export const HELP_OUTPUT: OutputConfiguration = {
  writeOut(text) {
    try {
      writeSync(STDOUT, text);
    } catch (error) {
      if (!isClosedPipe(error)) throw error;
    }
  },
  getOutHelpWidth: () => (fstatSync(STDOUT).isCharacterDevice() && process.stdout.columns) || PLAIN_WIDTH,
  getOutHasColors: () => false,
};
