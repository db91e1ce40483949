import { plain } from '../../render/plain.ts';
import type { ForeignHook } from '../../verify/consent.ts';
import { isInteractive, tell } from '../terminal.ts';

/** Shows the repository's own hooks, and asks whether they may run. Without a terminal only `yes` agrees. */
export async function mayRunHooks(hooks: readonly ForeignHook[], yes = false): Promise<boolean> {
  const lines = new Set(hooks.map(({ file, line, command }) => plain(`  ${file}:${line}  ${command}`)));
  tell(["These hooks are the repository's own code:", ...lines].join('\n'));
  tell('They run in a throwaway copy, without your variables and with a time limit, but with your rights.\n');
  if (yes || !isInteractive()) return yes;
  const { loadAsker } = await import('../inquirer-asker.ts');
  return (await loadAsker()).confirm('Run them?', false);
}
