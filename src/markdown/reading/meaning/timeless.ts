// Bans that nobody means for one occasion alone, although the text gives one.
import type { Restriction } from '../../../model/rule.ts';
import { isManifest } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';

/** What must not be edited by hand is generated, no occasion suits a committed `.env`, and hooks are only skipped when they fail. */
export function holdsAlways(
  restriction: Restriction,
  { prose, sentence, clause }: Place,
  byHand: boolean,
): boolean {
  if (restriction.type === 'dependency') return false;
  if (
    restriction.type === 'path' &&
    restriction.verbs.some((verb) => verb === 'edit' || verb === 'change-existing')
  )
    return byHand && !restriction.paths.some(isManifest);
  const { exemption, imperative } = prose.lexicon.cues;
  const banStart = clause.start + (imperative.find(prose.slice(clause))?.start ?? clause.end - clause.start);
  if (exemption.find(prose.slice({ ...sentence, end: banStart }))) return false;
  return restriction.type === 'path'
    ? restriction.verbs.join() === 'commit' &&
        restriction.paths.every((path) => /(^|\/)\.env(\.local)?$/.test(path))
    : restriction.commands.every((command) => command.endsWith(' --no-verify'));
}
