// Repositories with a dated history, and their report on a fixed day.
import { lintProject } from '../../src/lint/index.ts';
import { suppressor } from '../../src/lint/suppression.ts';
import { buildReport } from '../../src/stale/index.ts';
import { bulletList } from '../support/files.ts';
import { projectAt } from '../support/project.ts';
import { ScratchRepo } from '../support/scratch-repo.ts';

const NOW = new Date('2031-06-15T12:00:00Z');

export const daysAgo = (days: number) => new Date(NOW.getTime() - days * 86_400_000).toISOString();

/** Backing is switched off, so that a repository needs no guard to be clean. */
export const configWith = (more = {}) =>
  JSON.stringify({ checks: { 'unbacked-rule': 'off', 'hook-inactive': 'off' }, ...more });

export const neverSection = (...rules: string[]) => `## Never\n\n${bulletList(...rules)}`;

export const FROZEN = 'Never change existing files in `db/migrations/`.';

export function startedRepo(agents: string, files = {}, days = 400) {
  const repo = new ScratchRepo().write({
    'AGENTS.md': agents,
    '.agents-init/config.json': configWith(),
    'db/migrations/001_a.sql': 'a',
    ...files,
  });
  repo.commit('Start', daysAgo(days));
  return repo;
}

export function keepChanging(repo: ScratchRepo, times: number, file: (turn: number) => string, days = 30) {
  return Array.from({ length: times }, (_, turn) =>
    repo.write({ [file(turn)]: `${days} ${turn}` }).commit('Change', daysAgo(days)),
  );
}

export async function reportOf({ root }: ScratchRepo) {
  const project = projectAt(root);
  const { findings } = await lintProject(project);
  return buildReport(project, {
    now: NOW,
    findings,
    isSuppressed: suppressor(project.config, project.files),
  });
}

export const entriesOf = async (repo: ScratchRepo) => (await reportOf(repo)).entries;

export const kindsOf = async (repo: ScratchRepo) => (await entriesOf(repo)).map(({ kind }) => kind);
