import type { History } from '../../../repo/history.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import type { ReferringFile } from '../referring-file.ts';
import type { StaleCommand } from '../stale-reference.ts';
import { judgeAbsent, judgeLost } from './judge.ts';
import { lostTaskFinder } from './lost-tasks.ts';
import { suspectOf } from './suspect.ts';

export function findStaleCommands(
  files: readonly ReferringFile[],
  snapshot: Snapshot,
  history: History,
): StaleCommand[] {
  const suspects = files.flatMap((file) =>
    file.commandMentions.flatMap((mention) => suspectOf(mention, file, snapshot) ?? []),
  );
  if (suspects.length === 0) return [];
  const findLost = lostTaskFinder(
    history,
    suspects.flatMap(({ lists }) => lists),
  );

  return suspects.flatMap((suspect): StaleCommand[] => {
    const { file, mention, rule, lists } = suspect;
    const { runner, task, start, end } = mention;
    const [lost] = lists.flatMap((list) => findLost(list, runner, task) ?? []);
    const verdict = lost ? judgeLost(suspect, lost) : judgeAbsent(suspect, snapshot, history);
    if (!verdict) return [];
    const place = { ...file.placeOf(mention), subject: file.text.slice(start, end) };
    return [
      { kind: 'command', ...place, runner, task, ...(rule?.kind === 'enforceable' && { rule }), ...verdict },
    ];
  });
}
