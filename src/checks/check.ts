import type { Problem } from '../model/finding.ts';
import type { Comparison } from '../project/comparison.ts';
import type { Project } from '../project/project.ts';

/** Each check has a test and a page, docs/checks/<id>.md, of the same name. */
export interface Check {
  id: string;
  /** One sentence on what it finds. */
  summary: string;
  run(project: Project, comparison?: Comparison): Problem[] | Promise<Problem[]>;
}
