import { loadProject } from '../project/project.ts';
import { verificationSummary } from '../render/verify.ts';
import { openRepository } from '../repo/repository.ts';
import { packageFile } from '../scaffold/package-files.ts';
import { verifyHooks } from '../verify/index.ts';
import { EXIT, print, wantsColour, widthOf } from './terminal.ts';

/** Runs the guard that was just written, through each agent's registration. None of the team's own hooks run. */
export async function proveGuard(root: string): Promise<void> {
  const repository = openRepository(root);
  const verification = await verifyHooks(repository, loadProject(repository), {
    hostEnv: process.env,
    releasedGuard: packageFile('dist/guard.cjs'),
  });
  print(`\n${verificationSummary(verification, { colour: wantsColour(), columns: widthOf() })}`);
  if (verification.results.some(({ state }) => state === 'failed')) process.exitCode = EXIT.findings;
}
