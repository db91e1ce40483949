import { anyOf } from '../../../model/any-of.ts';
import { code } from '../../../model/prose.ts';
import { childOf, isWithin, nameOf, parentOf } from '../../../model/repo-path.ts';
import { perSnapshot } from '../../../repo/per-snapshot.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { covers, filesCovered } from '../../covered-files.ts';
import { isInert, isSidePath, ownFiles, sample } from '../scope.ts';
import type { PathGroup } from '../types.ts';
import { pathsMarked } from './attributes.ts';
import { configuredOutputs, type ConfiguredOutput, type Generator } from './generator-configs.ts';
import { forbidsEditing, headerOf, mentionsGenerator } from './headers.ts';
import { isLockfile } from './lockfiles.ts';
import { migrationPaths } from './migrations.ts';
import { managedTranslations } from './translations.ts';
import { OUTPUT_SUFFIX, widestPatterns } from './widest-patterns.ts';

export interface GeneratedGroup extends PathGroup {
  /** The tool, when its configuration names the output. */
  generator?: Generator;
}

const MOSTLY = 0.75;

const OUTPUT_DIRECTORY = /^(?:.*?\/)??(?:_*(?:auto-?)?generated_*|_?gen|autogen)(?=\/)/i;
const OUTPUT_NAME = /(^|\/)(_*(auto-?)?generated_*(\/|\.\w+$)|zz_generated|db\/schema\.rb$)/i;
const TAKES_COMMENTS =
  /\.([cm]?[jt]sx?|go|py|rb|rs|java|kt|cs|swift|dart|php|c|cc|cpp|h|exs?|scala|css|sql|proto)$/;
/** What people keep beside a generator's output. */
const COMPANION = anyOf([
  /^(gen|generate|doc|tools)\.go$|\.sh$/,
  /^(package\.json|tsconfig\.json|go\.mod|Cargo\.toml|pyproject\.toml|Makefile|README\.md)$/,
]);

/** Generated output that names and settings point to. It reads few files. */
export const generatedPaths = perSnapshot((snapshot) => findGenerated(snapshot, []));

/** Like `generatedPaths`, and also reads the headers of `suspects`. Earlier groups have the better evidence. */
export function findGenerated(snapshot: Snapshot, suspects: readonly string[]): GeneratedGroup[] {
  const taken = new Set(migrationPaths(snapshot).flatMap(({ paths }) => filesCovered(snapshot, paths)));
  const isOpen = (file: string) =>
    !taken.has(file) && !isLockfile(file) && !isInert(file) && !isSidePath(file);
  const claim = (groups: GeneratedGroup[]) =>
    groups.filter(({ paths, except }) => {
      const files = filesCovered(snapshot, paths, except);
      const isNew = files.filter(isOpen).length > files.length / 2;
      if (isNew) files.forEach((file) => taken.add(file));
      return isNew;
    });

  const outputs = configuredOutputs(snapshot);
  const named = [
    ...fromConfigs(snapshot, outputs),
    ...fromDirectoryNames(snapshot),
    ...fromAttributes(snapshot),
    ...committedBundles(snapshot),
  ];
  const sure = claim(named.filter((group) => group.confident));
  const unread = new Set([
    ...ownFiles(snapshot).filter(hasOutputName),
    ...outputs.flatMap(({ output }) => snapshot.filesUnder(output)),
    ...suspects,
  ]);
  const headed = claim(fromHeaders(snapshot, [...unread].filter(isOpen), outputs));
  return [
    ...sure,
    ...headed,
    ...claim([...named.filter((group) => !group.confident), ...managedTranslations(snapshot)]),
  ];
}

export function hasOutputName(file: string): boolean {
  return OUTPUT_SUFFIX.test(file) || OUTPUT_NAME.test(file);
}

/** A generator may also write among sources and hand-written code. There, only the headers tell them apart. */
function fromConfigs(snapshot: Snapshot, outputs: readonly ConfiguredOutput[]): GeneratedGroup[] {
  return outputs.flatMap(({ config, output, generator }) => {
    const found = { evidence: `${code(config)} writes there`, confident: true, generator };
    if (snapshot.lists(output)) return [{ ...found, paths: [output], except: [] }];
    if (!OUTPUT_DIRECTORY.test(`${output}/`)) return [];
    return [{ ...found, paths: [`${output}/`], except: inspectDirectory(snapshot, output).except }];
  });
}

function fromDirectoryNames(snapshot: Snapshot): GeneratedGroup[] {
  const directories = new Set(ownFiles(snapshot).flatMap((file) => OUTPUT_DIRECTORY.exec(file)?.[0] ?? []));
  return [...directories].flatMap((directory) => {
    const { share, except } = inspectDirectory(snapshot, directory);
    const confident = share >= MOSTLY;
    // A directory called `gen` is as often the generator.
    if (!confident && !/generated/i.test(nameOf(directory))) return [];
    const evidence = confident ? 'file headers say that it is generated' : 'only the name says so';
    return [{ paths: [`${directory}/`], except, evidence, confident }];
  });
}

function fromAttributes(snapshot: Snapshot): GeneratedGroup[] {
  return pathsMarked(snapshot, 'linguist-generated').map(({ file, pattern, unset }) => {
    const paths = [pattern.replace(/\/\*$/, '/')];
    const covered = filesCovered(snapshot, paths);
    const except = unset.filter((other) => covered.some((path) => covers([other], path)));
    // The attribute is also used just to fold a file away in diffs.
    const confident = sample(filesCovered(snapshot, paths, except)).every(
      (path) => hasOutputName(path) || mentionsGenerator(headerOf(snapshot, path)),
    );
    return { paths, except, evidence: `${code(file)} marks it as generated`, confident };
  });
}

function committedBundles(snapshot: Snapshot): GeneratedGroup[] {
  return snapshot.filesNamed('package.json').flatMap((manifest) => {
    const directory = childOf(parentOf(manifest), 'dist');
    if (!snapshot.filesUnder(directory).some((file) => /\.[cm]?js$/.test(file))) return [];
    const confident = /"(build|bundle|package)" *:/.test(snapshot.text(manifest) ?? '');
    return [
      { paths: [`${directory}/`], except: [], evidence: `build output beside ${code(manifest)}`, confident },
    ];
  });
}

function fromHeaders(
  snapshot: Snapshot,
  candidates: readonly string[],
  outputs: readonly ConfiguredOutput[],
): GeneratedGroup[] {
  const marked = new Set(candidates.filter((file) => forbidsEditing(headerOf(snapshot, file))));
  return widestPatterns(snapshot, marked).map(({ pattern, except, example }) => {
    const { config, generator } = outputs.find(({ output }) => isWithin(example, output)) ?? {};
    const evidence = config ? `${code(config)} writes there` : 'file headers forbid editing';
    return { paths: [pattern], except, evidence, confident: true, generator };
  });
}

/** The share of a directory's source files that say they are generated, and the hand-written files at its top. */
function inspectDirectory(snapshot: Snapshot, directory: string): { share: number; except: string[] } {
  const isMarked = (file: string) => mentionsGenerator(headerOf(snapshot, file));
  const files = snapshot.filesUnder(directory).filter((file) => !isInert(file));
  const except = files.filter(
    (file) => parentOf(file) === directory && COMPANION.test(nameOf(file)) && !isMarked(file),
  );
  const sources = sample(files.filter((file) => TAKES_COMMENTS.test(file) && !except.includes(file)));
  return { share: sources.filter(isMarked).length / Math.max(sources.length, 1), except };
}
