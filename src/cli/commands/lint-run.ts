import { lintProject, type LintResult } from '../../lint/index.ts';
import { fails, type FailLevel } from '../../model/finding.ts';
import { compareWith, type Comparison } from '../../project/comparison.ts';
import { loadProject, type Project } from '../../project/project.ts';
import { repositoryHere } from '../repository-here.ts';
import { EXIT, print, wantsColour, widthOf } from '../terminal.ts';

export interface LintOptions {
  base?: string;
  fix?: boolean;
  failOn: FailLevel;
  format: keyof typeof FORMATS;
}

interface Outcome {
  result: LintResult;
  project: Project;
  comparison: Comparison | undefined;
  failOn: FailLevel;
}

/** Each loads its own renderer. */
const FORMATS = {
  async text({ result, project }: Outcome) {
    const { findingsAsText } = await import('../../render/findings/text.ts');
    return findingsAsText(result, project, { colour: wantsColour(), columns: widthOf() });
  },
  async json({ result }: Outcome) {
    return (await import('../../render/findings/json.ts')).findingsAsJson(result);
  },
  async sarif({ result }: Outcome) {
    return (await import('../../render/findings/sarif.ts')).findingsAsSarif(result);
  },
  async github(outcome: Outcome): Promise<string> {
    const { findingsAsAnnotations } = await import('../../render/findings/annotations.ts');
    return `${await FORMATS.text(outcome)}\n${findingsAsAnnotations(outcome.result.findings)}`;
  },
  async markdown({ result, project, comparison, failOn }: Outcome) {
    const { reviewOf } = await import('../../lint/review.ts');
    const { reviewAsMarkdown } = await import('../../render/findings/markdown.ts');
    return reviewAsMarkdown(await reviewOf(result, project, comparison), { failOn });
  },
};

export async function runLint({ base, fix, failOn, format }: LintOptions): Promise<void> {
  if (fix) await (await import('./lint-fix.ts')).fixRepository(process.cwd(), base);
  const project = loadProject(repositoryHere());
  const comparison = base === undefined ? undefined : compareWith(project, base);
  const result = await lintProject(project, { comparison });
  print(await FORMATS[format]({ result, project, comparison, failOn }));
  if (result.findings.some((finding) => fails(finding, failOn))) process.exitCode = EXIT.findings;
}
