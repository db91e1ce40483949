import { matchesPattern } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { isWithin } from '../../model/repo-path.ts';
import { actOf, type PathVerb, type Topic } from '../../model/rule.ts';
import {
  generatedPaths,
  lockfilePaths,
  migrationPaths,
  secretPaths,
  vendoredPaths,
} from '../../project/survey/paths/index.ts';
import type { PathGroup } from '../../project/survey/types.ts';
import type { Snapshot } from '../../repo/snapshot.ts';

const CI_PATHS = ['.github/workflows/', '.gitlab-ci.yml', '.circleci/', 'Jenkinsfile', 'azure-pipelines.yml'];
const USUAL_SECRETS: PathGroup = {
  paths: ['**/.env'],
  except: [],
  evidence: 'the usual place for secrets',
  confident: false,
};

const FINDERS: Record<Topic, (snapshot: Snapshot) => PathGroup[]> = {
  generated: generatedPaths,
  migrations: migrationPaths,
  secrets: (snapshot) => [...secretPaths(snapshot), USUAL_SECRETS],
  lockfiles: lockfilePaths,
  vendored: vendoredPaths,
  ci: (snapshot) => [
    {
      paths: CI_PATHS.filter((path) => snapshot.exists(path)),
      except: [],
      evidence: 'where CI is set up',
      confident: true,
    },
  ],
};

/** The paths in and below `directory` that a topic most likely means, as patterns from the root. */
export function concretePaths(topic: Topic, directory: string, snapshot: Snapshot): PathGroup[] {
  const isInside = (pattern: string) => pattern.startsWith('**/') || isWithin(pattern, directory);
  const groups = FINDERS[topic](snapshot)
    .map((group) => ({
      ...group,
      paths: group.paths.filter(isInside),
      except: group.except.filter(isInside),
    }))
    .filter(({ paths }) => paths.length > 0);
  const confident = groups.filter((group) => group.confident);
  return confident.length > 0 ? confident : groups;
}

/** Whether one of `rules` already guards `pattern` against one of `verbs`. */
export function isGuarded(
  pattern: string,
  verbs: readonly PathVerb[],
  rules: readonly PolicyRule[],
): boolean {
  const sample = pattern.replace(/^\*\*\//, '').replace(/\*$/, '');
  return rules
    .flatMap(({ restrictions }) => restrictions)
    .some(
      (restriction) =>
        restriction.type === 'path' &&
        restriction.verbs.some((verb) => verbs.map(actOf).includes(actOf(verb))) &&
        restriction.paths.some((guarded) => guarded === pattern || matchesPattern(guarded, sample)),
    );
}
