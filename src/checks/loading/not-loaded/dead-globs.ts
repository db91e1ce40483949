// A rule file that is tied to files which do not exist.
import { ownCandidates } from '../../../agents/loading/ownership.ts';
import { globsOf, RULE_FOLDERS, type RuleFolder } from '../../../agents/loading/scoped-rules.ts';
import { sourceAt, type Source } from '../../../agents/loading/source.ts';
import { lineOfField } from '../../../markdown/front-matter.ts';
import type { Problem } from '../../../model/finding.ts';
import { matchesPattern } from '../../../model/path-pattern.ts';
import { code, list } from '../../../model/prose.ts';
import { childOf, parentOf } from '../../../model/repo-path.ts';
import type { Project } from '../../../project/project.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';

/** Agents differ on negations, classes and groups, so globs that have them are not judged. */
const UNCOMMON_SYNTAX = /[![\]()\\"']/;
const LONGEST_GLOB = 1000;

export function deadGlobs({ snapshot, config }: Project): Problem[] {
  const known = new Map<string, boolean>();
  const isDead = (directory: string, glob: string) => {
    const key = `${directory}\0${glob}`;
    if (!known.has(key)) known.set(key, matchesNothing(snapshot, directory, glob));
    return known.get(key) === true;
  };
  const seen = new Set<Source>();
  return ownCandidates(snapshot, config.ignore).flatMap(({ path, directory }) => {
    const folder = RULE_FOLDERS.find(({ folder }) => path.startsWith(`${childOf(directory, folder)}/`));
    const source = sourceAt(snapshot, path);
    if (!folder || !source || seen.has(source) || source.frontMatter.fields.alwaysApply === true) return [];
    seen.add(source);
    const globs = globsOf(source, folder);
    const dead = globs.filter((glob) => isDead(directory, glob));
    if (dead.length === globs.length) return describe(source, folder, dead, true);
    // Beside a glob that works, `**/*.tsx` is foresight; a directory that is not there is a mistake.
    const mistaken = dead.filter((glob) => namesAbsentDirectory(snapshot, directory, glob));
    return describe(source, folder, mistaken, false);
  });
}

function describe(source: Source, { key }: RuleFolder, dead: string[], isAll: boolean): Problem[] {
  const [subject] = dead;
  if (subject === undefined) return [];
  const globs = list(dead.map(code), { joiner: 'or', most: 3 });
  return [
    {
      severity: isAll ? 'warning' : 'notice',
      file: source.path,
      line: lineOfField(source.text, key),
      column: 1,
      message: `No file matches ${globs}${isAll ? ', so this rule is never loaded' : ''}.`,
      help: `Correct ${code(`${key}:`)}${isAll ? ', or delete the rule' : ''}.`,
      subject,
      variant: 'glob',
    },
  ];
}

/** Lenient on purpose: the glob may start at any depth, and may name files that git ignores. */
function matchesNothing(snapshot: Snapshot, directory: string, glob: string): boolean {
  if (UNCOMMON_SYNTAX.test(glob) || glob.length > LONGEST_GLOB) return false;
  const pattern = glob.replace(/^\.?\//, '');
  if (snapshot.isOutOfSight(childOf(directory, samplePath(pattern)))) return false;
  // Looking for the literal parts first spares most files the match.
  const literals = pattern.split(/\{.*\}|\/?\*\*\/?|[*?]/);
  const mayMatch = (file: string) => literals.every((literal) => file.includes(literal));
  return !snapshot
    .filesUnder(directory)
    .some((file) => mayMatch(file) && matchesPattern(`**/${pattern}`, file));
}

/** One path that `pattern` matches. */
function samplePath(pattern: string): string {
  return pattern.replace(/\{([^,}]*)[^}]*\}/g, '$1').replace(/[*?]+/g, 'x');
}

function namesAbsentDirectory(snapshot: Snapshot, directory: string, glob: string): boolean {
  const base = parentOf(glob.replace(/[*?{].*/, ''));
  return base !== '' && !snapshot.isDirectory(childOf(directory, base));
}
