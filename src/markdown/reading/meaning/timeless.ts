// Bans that nobody means for one occasion alone, although the text gives one.
import type { Restriction } from '../../../model/rule.ts';
import { isMainLine } from '../names/branches.ts';
import { isHomeOf } from '../names/homes.ts';
import { isManifest } from '../names/paths.ts';

/**
 * What must not be edited by hand is generated, no occasion suits a committed `.env`, and hooks are only skipped when they fail.
 * "If the tests fail, never push to `main`" does mean its condition, unlike a title above a list of standing rules.
 */
export function holdsAlways(
  restriction: Restriction,
  premise: 'sentence' | 'title',
  byHand: boolean,
): boolean {
  if (restriction.type === 'dependency') return false;
  if (restriction.type === 'path') {
    const { verbs, paths } = restriction;
    if (verbs.join() === 'commit') return paths.every((path) => isHomeOf('secrets', path));
    const isOutput = paths.every((path) => /(^|\/)(dist|generated|gen)\/$/.test(path));
    return (
      (byHand || isOutput) &&
      verbs.some((verb) => verb === 'edit' || verb === 'change-existing') &&
      !paths.some(isManifest)
    );
  }
  const { commands, branches } = restriction;
  const guardsMainLine = branches.length > 0 && branches.every(isMainLine);
  return (
    commands.every((command) => command.endsWith(' --no-verify')) || (premise === 'title' && guardsMainLine)
  );
}
