import { hookInactive } from '../../../src/checks/backing/hook-inactive.ts';
import { projectOfBytes } from '../../support/project.ts';

/** What hook-inactive reports, as "error matcher". */
export async function causesOf(files, submodules: string[] = []) {
  const problems = await hookInactive.run(projectOfBytes(files, submodules));
  return problems.map(({ severity, variant }) => `${severity} ${variant}`);
}
