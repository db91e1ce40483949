import { PURPOSES, type SurveyCommand } from '../types.ts';
import { commandsInCi, toolOf } from './ci-commands.ts';
import type { Place } from './place.ts';

/** Confirms or corrects what the manifests suggest with what CI runs there, and fills the gaps. */
export function checkedAgainstCi(place: Place, suggested: readonly SurveyCommand[]): SurveyCommand[] {
  const inCi = commandsInCi(place);
  return PURPOSES.flatMap((purpose) => {
    const ours = suggested.filter((found) => found.purpose === purpose);
    const theirs = inCi.filter((found) => found.purpose === purpose);
    return ours.length === 0 ? theirs.slice(0, 1) : ours.map((found) => asCiRunsIt(found, theirs));
  });
}

function asCiRunsIt(suggestion: SurveyCommand, inCi: readonly SurveyCommand[]): SurveyCommand {
  const same = inCi.find(({ command }) => command === suggestion.command);
  if (same) return same;
  const tool = toolOf(suggestion.command);
  const [rival, ...others] = inCi.filter(({ command }) => tool !== undefined && toolOf(command) === tool);
  // Where CI runs a tool in several ways, none of them is the way.
  if (!rival || others.some(({ command }) => command !== rival.command)) return suggestion;
  // A linter that is given a path may be checking just that part.
  const mayBePartial = suggestion.purpose === 'lint' && !rival.command.startsWith(`${suggestion.command} -`);
  return mayBePartial ? suggestion : rival;
}
