import { AGENT_IDS } from '../../src/model/agent-id.ts';
import type { ScratchRepo } from './scratch-repo.ts';

/** As `--agents` takes them. */
export const ALL_AGENTS = AGENT_IDS.join(',');

export function findingsOf(repo: ScratchRepo, ...args: string[]) {
  return JSON.parse(repo.cli(['lint', '--format', 'json', ...args]).stdout).findings;
}

export function changedFiles(repo: ScratchRepo): string[] {
  const lines = repo.git('status', '--porcelain', '--untracked-files=all', '--ignored').split('\n');
  return lines.filter(Boolean).map((line) => line.trim().replace(/^\S+\s+/, ''));
}
