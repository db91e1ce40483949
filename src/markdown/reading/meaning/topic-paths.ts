// The paths that "generated files" or "migrations" stands for.
import type { Topic } from '../../../model/rule.ts';
import { isHomeOf } from '../names/homes.ts';
import { isDirectory } from '../names/paths.ts';
import type { Place } from '../statements/place.ts';
import type { Prose } from '../text/prose.ts';
import { tokenize } from '../words/tokenize.ts';
import { literalsOf, topicOf, verbsOf } from '../words/tokens.ts';
import { derivedPaths, namesPaths, onlyPaths } from './named-paths.ts';

/** "Use `.env` for secrets" and "migrations are set up in `db.ts`" name no file that is off limits. */
export function pathsOfTopic(
  topic: Topic,
  { prose, after }: Place,
  earlier: readonly string[],
  reason: string,
): string[] {
  const around = [...earlier.slice(0, 2), ...after.slice(0, 1).map((range) => prose.slice(range))];
  const derived = topic === 'generated' ? derivedPaths(prose, reason) : [];
  if (derived.length > 0) return derived;
  // Their directory is known by its name, so it may stand farther off.
  if (topic === 'migrations')
    return (
      [...around, ...earlier].map((text) => migrationFiles(prose, text)).find((paths) => paths.length > 0) ??
      []
    );
  if (topic !== 'generated' && topic !== 'vendored') return [];
  const copies = earlier.map((text) => derivedPaths(prose, text)).find((paths) => paths.length > 0);
  if (copies) return copies;
  if (topic === 'vendored') return [];
  const about = around.find((text) => namesPaths(prose, text)) ?? '';
  const tokens = tokenize(prose, about);
  if (topicOf(tokens) === topic) return onlyPaths(prose, about);
  // "They live in `gen/`" and "the contracts generate the types in `gen/`".
  const goesOn = !earlier.includes(about) && tokens[0]?.type === 'pronoun';
  return goesOn || verbsOf(tokens).includes('create')
    ? onlyPaths(prose, about).filter((path) => isHomeOf(topic, path))
    : [];
}

/** Their directory, also from a pattern such as `db/migrations/NNN_*.sql`. */
function migrationFiles(prose: Prose, text: string): string[] {
  const names = literalsOf(tokenize(prose, text)).filter((name) => isHomeOf('migrations', name));
  const patterns = names.flatMap(
    (name) => /^(.*migrations?\/)[^/]*(?:[*{<]|NNN|XXX|YYYY)[^/]*\.\w+$/i.exec(name)?.[1] ?? [],
  );
  if (patterns.length > 0) return patterns;
  return onlyPaths(prose, text).filter((path) => isHomeOf('migrations', path) && isDirectory(path));
}
