import { anyOf } from '../../../model/any-of.ts';
import { groupBy } from '../../../model/group-by.ts';
import { hasWildcard } from '../../../model/path-pattern.ts';
import { code, list } from '../../../model/prose.ts';
import { childOf, nameOf, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { filesCovered } from '../../covered-files.ts';
import { contentLines } from '../data-files.ts';
import { fromGitPattern } from '../patterns.ts';
import { isInert, isSidePath, ownFiles, ownFilesNamed } from '../scope.ts';
import type { PathGroup } from '../types.ts';

const ANY_ENV_FILE = '**/.env*';
const USUAL_ENV_FILES = ['.env', '.env.local', '.env.production'];
const MOST_EXCEPTIONS = 3;

const EXAMPLE_MARK = /[._-](example|sample|template|tmpl|dist|defaults?)(?=\.|$)/i;
const SECRET_NAME = anyOf(
  [
    /^\.?(secrets?|credentials)(\.(json|ya?ml|toml|env))?$/,
    /\.(key|pem|p12|p8|jks|keystore|tfstate)$/,
    /(keyfile|service[_-]?account|credentials|client_secret)[^.]*\.json$/,
    /^(\.dev\.vars|key\.properties|ldap_config\.py|terraform\.tfvars|\.netrc)$/,
  ],
  'i',
);
const SETTINGS_NAME = /conf|setting|secret|credential|database|vars|auth|env|key|propert/i;
const HOLDS_SECRETS = /secret|password|api[_-]?key|token/i;

/** The files that hold real secrets, which are mostly ignored and absent. Their examples are left readable. */
export const secretPaths = perSnapshot((snapshot): PathGroup[] => [
  ...envFiles(snapshot),
  ...ignoredSecrets(snapshot),
]);

function envFiles(snapshot: Snapshot): PathGroup[] {
  const listed = snapshot.files.filter((file) => /(^|\/)\.env/.test(file));
  const examples = ownFiles(snapshot).filter(
    (file) => /(^|\/)\.env[^/]*$/.test(file) && EXAMPLE_MARK.test(nameOf(file)),
  );
  const places = [...new Set(['', ...examples.map(parentOf)])];
  const ignored = USUAL_ENV_FILES.filter((name) =>
    places.some((place) => snapshot.isIgnored(childOf(place, name))),
  );
  const [example] = examples;
  const evidence = ignored[0]
    ? `git ignores ${code(ignored[0])}`
    : example && `${code(example)} stands in for it`;
  if (!evidence) return [];

  // Beside its example, a `.env` is the real thing, which nobody has ignored yet. Any other is shared on purpose.
  const real = new Set(examples.map((file) => childOf(parentOf(file), '.env')));
  const shared = listed.filter((file) => !real.has(file));
  const except = [...new Set(['**/.env*.example', ...exceptionsFor(shared)])];
  if (except.length <= MOST_EXCEPTIONS && !except.some(isSidePath))
    return [{ paths: [ANY_ENV_FILE], except, evidence, confident: true }];

  // With many shared files, naming the secret ones is shorter than excepting the rest.
  const paths = (ignored.length > 0 ? ignored : ['.env']).flatMap((name) => {
    if (!shared.some((file) => nameOf(file) === name)) return `**/${name}`;
    return places.map((place) => childOf(place, name)).find((file) => !snapshot.lists(file)) ?? [];
  });
  return paths.length > 0 ? [{ paths, except: [], evidence, confident: true }] : [];
}

function exceptionsFor(shared: readonly string[]): string[] {
  const kindOf = (file: string) => {
    const mark = EXAMPLE_MARK.exec(nameOf(file))?.[0];
    return mark ? `${ANY_ENV_FILE}${mark}${file.endsWith(mark) ? '' : '.*'}` : file;
  };
  return [...groupBy(new Set(shared.map(kindOf)), nameOf)].flatMap(([name, files]) =>
    files.length > 1 && name !== '.env' ? [`**/${name}`] : files,
  );
}

/** What `.gitignore` names and either looks like a secret, or has an example that asks for one. */
function ignoredSecrets(snapshot: Snapshot): PathGroup[] {
  const named = ownFilesNamed(snapshot, '.gitignore').flatMap((file) =>
    contentLines(snapshot, file)
      .filter(namesSecret)
      .map((line) => fromGitPattern(snapshot, parentOf(file), line.replace(/\/\*$/, '/'))),
  );
  const unused = (pattern: string) => filesCovered(snapshot, [pattern]).every(isInert);
  // A wildcard in a package's own .gitignore came with its framework's template.
  const isOwn = (pattern: string) => !isSidePath(pattern) && !/.\/\*\*\/.*\*/.test(pattern);
  const all = [...new Set([...withSecretExample(snapshot), ...named.filter(isOwn).filter(unused)])];
  // Templates for .gitignore bring wildcards such as `*.pem`; an exact name was put there for this repository.
  const exact = all.filter((pattern) => !hasWildcard(nameOf(pattern)));
  const paths = [...exact, ...all.filter((pattern) => !exact.includes(pattern))];
  if (paths.length === 0) return [];
  const evidence = `git ignores ${list(paths.map(code), { most: 1 })}`;
  return [{ paths, except: [], evidence, confident: exact.length > 0 }];
}

function namesSecret(ignoreLine: string): boolean {
  const isPlain = !/^!|[[\\]/.test(ignoreLine);
  return isPlain && SECRET_NAME.test(nameOf(ignoreLine.replace(/\/\**$/, '')));
}

function withSecretExample(snapshot: Snapshot): string[] {
  return ownFiles(snapshot).flatMap((example) => {
    const name = nameOf(example);
    if (name.startsWith('.env') || !EXAMPLE_MARK.test(name) || !SETTINGS_NAME.test(name)) return [];
    const real = childOf(parentOf(example), name.replace(EXAMPLE_MARK, ''));
    const isSecret =
      !snapshot.lists(real) && snapshot.isIgnored(real) && HOLDS_SECRETS.test(snapshot.text(example) ?? '');
    return isSecret ? [real] : [];
  });
}
