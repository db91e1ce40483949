import { code, formatNumber } from '../../model/prose.ts';
import { chainTo, childOf } from '../../model/repo-path.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { decodeText, positionAt } from '../../repo/text.ts';
import { onTheWay, type Load } from './load.ts';
import type { LoadModel } from './model.ts';

const SETTINGS = '.codex/config.toml';
export const CODEX_BYTE_LIMIT = 32_768;

export const codex: LoadModel = {
  atStart(load) {
    const limit = byteLimit(load.snapshot, load.start);
    let left = limit;
    for (const directory of chainTo(load.start)) {
      const path = chosenFile(load, directory);
      if (path === undefined) continue;
      if (load.surroundings.withoutGit && directory !== load.start) {
        load.miss(path, 'out-of-reach', 'outside a git repository, only the start directory is read');
      } else left -= sendWithin(load, path, onTheWay(load, directory), { left, limit });
    }
  },
  elsewhere(load, directory) {
    const path = chosenFile(load, directory);
    if (path === undefined) return;
    load.miss(path, 'out-of-reach', 'read only when Codex is started in or below its directory');
  },
  byteLimit,
  skills: {
    folders: ['.agents/skills', '.codex/skills'],
    searches: 'chain',
    nested: true,
    requires: ['description'],
    maxNameLength: 64,
    maxDescriptionLength: 0,
  },
  mcp: { [SETTINGS]: 'mcp_servers' },
  otherNames: 'Codex reads only `AGENTS.md` or `AGENTS.override.md`, and expands no imports',
};

/** The first name that exists wins, even if its file is empty. */
function chosenFile(load: Load, directory: string): string | undefined {
  const fallbacks = [setting(load.snapshot, load.start, 'project_doc_fallback_filenames')]
    .flat()
    .filter((name) => typeof name === 'string');
  const [chosen, ...others] = load.filesIn(directory, ['AGENTS.override.md', 'AGENTS.md', ...fallbacks]);
  for (const path of others) load.miss(path, 'hidden', `${code(chosen ?? '')} is read instead`, chosen);
  return chosen;
}

/** Returns the bytes spent. */
function sendWithin(
  load: Load,
  path: string,
  reason: string,
  budget: { left: number; limit: number },
): number {
  const source = load.source(path);
  if (!source) return 0;
  const limit = `the limit of ${formatNumber(budget.limit)} bytes`;
  if (!/\S/.test(source.text)) {
    load.record(path, 'start', `${reason}, but empty`, { text: '', loadedBytes: 0 });
    return 0;
  }
  if (budget.left === 0) load.miss(path, 'over-budget', `${limit} is reached before it`);
  else if (source.bytes.length <= budget.left) load.record(path, 'start', reason);
  else {
    const { text } = decodeText(source.bytes.subarray(0, budget.left));
    const cutAtLine = firstIncompleteLine(source.text, text);
    const cut = { text, loadedBytes: budget.left, cutAtLine };
    load.record(path, 'start', cutAtLine ? `${reason}; ${limit} cuts it at line ${cutAtLine}` : reason, cut);
  }
  return Math.min(source.bytes.length, budget.left);
}

/** Undefined when only white space is lost. */
function firstIncompleteLine(whole: string, kept: string): number | undefined {
  // A character that is split in two is not kept.
  const keptLength = kept.replace(/\uFFFD$/, '').length;
  const firstLost = whole.slice(keptLength).search(/\S/);
  return firstLost < 0 ? undefined : positionAt(whole, keptLength + firstLost).line;
}

function byteLimit(snapshot: Snapshot, start: string): number {
  const value = setting(snapshot, start, 'project_doc_max_bytes');
  return typeof value === 'number' && value >= 0 ? value : CODEX_BYTE_LIMIT;
}

/** The innermost value. Codex takes these settings only from a project that the user trusts. */
function setting(snapshot: Snapshot, start: string, key: string): unknown {
  return chainTo(start)
    .map((directory) => manifestValue(snapshot, childOf(directory, SETTINGS), key))
    .findLast((value) => value !== undefined);
}
