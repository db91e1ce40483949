// Adding a dependency outside Node, whose package managers are in node-packages.ts.
import type { Process } from '../trace/process.ts';
import { isKnown } from '../unknown.ts';
import { parseOptions, type Syntax } from './options.ts';
import type { Table } from './table.ts';

export interface PackageManager extends Syntax {
  /** The subcommands that add the packages named after them. */
  adds: readonly string[];
  /** Files that list the present dependencies. Installing one of those again adds nothing. */
  manifests?: string;
}

const PIP_VALUED =
  '-r --requirement --requirements -c --constraint -e --editable -i --index-url --extra-index-url -f --find-links -t --target --python -p --prefix --root --cache-dir --no-binary --only-binary --trusted-host --upgrade-strategy --timeout';
const PYTHON_MANIFESTS = 'pyproject.toml requirements.txt requirements-dev.txt Pipfile';

export const PACKAGE_MANAGERS: Table<PackageManager> = {
  pip: { adds: ['install'], valued: PIP_VALUED, manifests: PYTHON_MANIFESTS },
  uv: {
    adds: ['add', 'pip install'],
    valued: `${PIP_VALUED} --directory --project --package --group --extra`,
    manifests: PYTHON_MANIFESTS,
  },
  'poetry pdm rye pixi': {
    adds: ['add'],
    valued: '-C --directory -G --group -E --source',
    manifests: PYTHON_MANIFESTS,
  },
  pipenv: { adds: ['install'], valued: `${PIP_VALUED} --categories`, manifests: PYTHON_MANIFESTS },
  'conda mamba micromamba': { adds: ['install'], valued: '-n --name -p --prefix -c --channel -f --file' },
  go: { adds: ['get'], valued: '-C', singleDash: true, manifests: 'go.mod' },
  cargo: {
    adds: ['add'],
    valued: '-p --package -F --features --manifest-path -C --rename',
    manifests: 'Cargo.toml',
  },
  bundle: { adds: ['add'], valued: '-v --version -g --group -s --source', manifests: 'Gemfile' },
  gem: { adds: ['install'], valued: '-v --version -g --file -s --source', manifests: 'Gemfile' },
  composer: { adds: ['require'], valued: '-d --working-dir', manifests: 'composer.json' },
  deno: { adds: ['add'] },
  dotnet: { adds: ['add package', 'package add'] },
  'flutter dart': { adds: ['pub add'] },
  expo: { adds: ['install'], manifests: 'package.json' },
};

/** The installer's own tools, and the project itself. */
const NOT_A_DEPENDENCY = /^((pip|setuptools|wheel|uv|bundler|all)$|\.(\/\.\.\.|\/?$|\[))|@none$/;

export function noteDependencies(process: Process, manager: PackageManager): void {
  const options = parseOptions(process.args, manager);
  const words = options.operands.filter((word) => !word.startsWith('+'));
  const subcommand = manager.adds
    .map((text) => text.split(' '))
    .find((parts) => parts.every((part, at) => words[at] === part));
  if (!subcommand || options.has('--dry-run --help -h')) return;
  const here = process.in(options.value('-C --directory --project'));
  const declared = (manager.manifests?.split(' ') ?? [])
    .map((name) => here.peek(name)())
    .filter(isKnown)
    .join('\n');
  const isNew = (word: string) =>
    !NOT_A_DEPENDENCY.test(word) && !isDeclared(word.replace(/[@=<>~![].*/, ''), declared);
  if (words.slice(subcommand.length).some(isNew)) here.addDependency();
}

/** A declaration starts its line or is quoted, which a word in a description or comment is not. */
function isDeclared(name: string, manifests: string): boolean {
  if (!/^[\w./-]+$/.test(name)) return false;
  return new RegExp(
    `(^\\s*(require )?|["'])${name.replaceAll('.', '\\.')}($|["'[]|\\s*[=<>~;]| v\\d)`,
    'im',
  ).test(manifests);
}
