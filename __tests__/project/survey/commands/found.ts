import { rootCommands } from '../../../../src/project/survey/commands/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';

/** Each command as "test in web: npm test". */
export const commandsOf = (files: Record<string, string>) =>
  rootCommands(Snapshot.of(files)).map(
    ({ purpose, directory, command }) => `${purpose}${directory && ` in ${directory}`}: ${command}`,
  );
