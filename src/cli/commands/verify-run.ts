import type { AgentId } from '../../model/agent-id.ts';
import { PROOFS_PATH } from '../../model/layout.ts';
import { count } from '../../model/prose.ts';
import { loadProject, type Project } from '../../project/project.ts';
import { changesSinceProof, formatProofs, readProofs, type Proof } from '../../project/proofs.ts';
import { verificationAsJson, verificationAsText } from '../../render/verify.ts';
import { applyChanges } from '../../scaffold/apply.ts';
import { packageFile } from '../../scaffold/package-files.ts';
import { verifyHooks } from '../../verify/index.ts';
import type { RuleResult } from '../../verify/verification.ts';
import { repositoryHere } from '../repository-here.ts';
import { EXIT, print, tell, wantsColour, widthOf } from '../terminal.ts';
import { mayRunHooks } from './verify-consent.ts';
import type { VerifyFlags } from './verify.ts';

export async function runVerify({ yes, record, agent, format }: VerifyFlags): Promise<void> {
  const repository = repositoryHere();
  const project = loadProject(repository);
  const agents = agent ? [agent] : project.config.agents;
  const verification = await verifyHooks(repository, project, {
    agents,
    hostEnv: process.env,
    releasedGuard: packageFile('dist/guard.cjs'),
    mayRun: (hooks) => mayRunHooks(hooks, yes),
  });

  const style = { colour: wantsColour(), columns: widthOf() };
  print(format === 'json' ? verificationAsJson(verification) : verificationAsText(verification, style));
  if (!verification.passed) process.exitCode = EXIT.findings;

  const { proofs, problems, results } = verification;
  const skipped = problems.flatMap((problem) => (problem.cause === 'not-run' ? problem.agents : []));
  const tried = agents.filter((id) => !skipped.includes(id));
  if (record) recordProofs(repository.root, project, proofs, tried);
  else if (results.some((result) => isUnrecorded(project, result)))
    tell('\n`agents-init verify --record` saves these proofs, so that lint accepts your own hooks.');
}

function isUnrecorded({ snapshot, compiled }: Project, { rule: id, agent, by }: RuleResult): boolean {
  const rule = by === 'own-hook' ? compiled.find((one) => one.id === id) : undefined;
  return rule !== undefined && changesSinceProof(snapshot, rule, agent)?.length !== 0;
}

/** Replaces the records of the agents whose hooks were run. */
function recordProofs(
  root: string,
  { snapshot }: Project,
  proofs: readonly Proof[],
  tried: readonly AgentId[],
): void {
  const all = [...readProofs(snapshot).filter(({ agent }) => !tried.includes(agent)), ...proofs];
  if (all.length > 0) applyChanges(root, [{ path: PROOFS_PATH, text: formatProofs(all) }]);
  else if (snapshot.isFile(PROOFS_PATH)) applyChanges(root, [{ path: PROOFS_PATH, remove: true }]);
  tell(
    proofs.length > 0
      ? `\nRecorded ${count(proofs.length, 'proof')} in ${PROOFS_PATH}. Commit it.`
      : "\nNothing was recorded: no hook of the repository's own was proven.",
  );
}
