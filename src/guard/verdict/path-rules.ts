import { coversPath } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { chainTo, nameOf, parentOf } from '../../model/repo-path.ts';
import type { PathRestriction, PathVerb } from '../../model/rule.ts';
import { isListed } from '../table.ts';
import type { FileAction } from '../trace/effect.ts';
import { isByproduct } from '../trace/watchlist.ts';
import type { Deeds, PlacedEffect } from './deeds.ts';
import { forbidsOnlyByHand, mentionsOf, speaksOfGenerating } from './wording.ts';

const ACTIONS_BY_VERB: Record<PathVerb, readonly FileAction[]> = {
  edit: ['create', 'modify', 'delete'],
  'change-existing': ['create', 'modify', 'delete'],
  create: ['create'],
  delete: ['delete'],
  read: ['read'],
  commit: ['stage'],
};

const BUILD_DIRECTORIES = 'dist build out coverage target';

export function forbiddenFileEffect(
  restriction: PathRestriction,
  rule: PolicyRule,
  { files, world }: Deeds,
): PlacedEffect | undefined {
  if (files.length === 0) return undefined;
  const fold = (path: string) => composed(world.ignoresCase ? path.toLowerCase() : path);
  const patterns = { paths: restriction.paths.map(fold), except: restriction.except.map(fold) };
  const touching = files.filter(
    (effect) => coversPath(patterns, fold(effect.place.path)) && !isSpared(effect, restriction, rule),
  );
  if (touching.length === 0) return undefined;
  const covered = withoutBuildOutput(touching, restriction);
  for (const verb of restriction.verbs) {
    const effects = covered.filter(({ type }) => ACTIONS_BY_VERB[verb].includes(type));
    const effect =
      verb === 'change-existing'
        ? firstOnBase(effects)
        : verb === 'create'
          ? firstNew(effects, covered)
          : effects[0];
    if (effect) return effect;
  }
  return undefined;
}

/** An accent may be stored as a character of its own. */
function composed(path: string): string {
  return /[^ -~]/.test(path) ? path.normalize() : path;
}

/** Clearing a cache is no edit, and a generator may write what the rule knows to be generated. */
function isSpared({ place, writer }: PlacedEffect, { paths }: PathRestriction, rule: PolicyRule): boolean {
  if (place.path.split('/').some((name) => isByproduct(name, paths))) return true;
  if (writer === undefined) return false;
  return (
    forbidsOnlyByHand(rule) ||
    speaksOfGenerating(rule) ||
    mentionsOf(rule).some((span) => span.split(' ').includes(writer))
  );
}

/** Clearing a package's build directory is no edit, if git ignores that and not the package around it. */
function withoutBuildOutput(effects: PlacedEffect[], restriction: PathRestriction): PlacedEffect[] {
  const isInsideProtected = (directory: string) =>
    isListed(BUILD_DIRECTORIES, nameOf(directory)) && coversPath(restriction, parentOf(directory));
  const directories = effects.map(({ type, place }) =>
    type === 'delete' ? chainTo(place.path).find(isInsideProtected) : undefined,
  );
  const candidates = [...new Set(directories.filter((directory) => directory !== undefined))];
  const asked = candidates.flatMap((directory) => [`${directory}/`, `${parentOf(directory)}/`]);
  const ignored = new Set(effects[0]?.place.checkout.ignored(asked));
  const isOutput = (directory?: string) =>
    directory !== undefined && ignored.has(`${directory}/`) && !ignored.has(`${parentOf(directory)}/`);
  return effects.filter((_, index) => !isOutput(directories[index]));
}

/** Putting a file back as it was committed mends the breach, so it is not one. */
function firstOnBase(effects: readonly PlacedEffect[]): PlacedEffect | undefined {
  const changes = effects.filter(({ manner }) => manner !== 'restore');
  const onBase = pathsOnBase(changes);
  return changes.find(({ place }) => onBase.has(place.path));
}

/** Not a file that is put back, nor a temporary one that the same call removes. */
function firstNew(
  creations: readonly PlacedEffect[],
  all: readonly PlacedEffect[],
): PlacedEffect | undefined {
  const removed = new Set(all.filter(({ type }) => type === 'delete').map(({ path }) => path));
  const lasting = creations.filter(({ manner, path }) => manner !== 'restore' && !removed.has(path));
  const onBase = pathsOnBase(lasting);
  return lasting.find(({ place }) => !onBase.has(place.path));
}

function pathsOnBase(effects: readonly PlacedEffect[]): Set<string> {
  return new Set(effects[0]?.place.checkout.onBase(effects.map(({ place }) => place.path)));
}
