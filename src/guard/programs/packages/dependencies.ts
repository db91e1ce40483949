// Adding a dependency outside Node, whose package managers are in node-packages.ts.
import { escapeRegExp } from '../../shell/posix-regex.ts';
import { isListed, type Table } from '../../table.ts';
import type { Process } from '../../trace/process.ts';
import { isKnown } from '../../unknown.ts';
import { parseOptions, type Syntax } from '../options.ts';

export interface PackageManager extends Syntax {
  /** The subcommands that add the packages named after them. */
  adds: readonly string[];
  /** Files that list the present dependencies. Installing one of those again adds nothing. */
  manifests?: string;
}

const PIP_VALUED = [
  '-r --requirement --requirements -c --constraint -e --editable -i --index-url --extra-index-url --index',
  '-f --find-links -t --target --python -p --prefix --root --cache-dir --no-binary --only-binary --src',
  '--trusted-host --upgrade-strategy --progress-bar --proxy --cert --log --report --platform --python-version',
  '--root-user-action --use-feature --use-deprecated --config-settings --exists-action --link-mode --group',
].join(' ');
const PYTHON_MANIFESTS = 'pyproject.toml requirements.txt requirements-dev.txt Pipfile';

export const PACKAGE_MANAGERS: Table<PackageManager> = {
  pip: { adds: ['install'], valued: PIP_VALUED, manifests: PYTHON_MANIFESTS },
  uv: {
    adds: ['add', 'pip install'],
    valued: `${PIP_VALUED} --directory --project --package --extra --optional`,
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
  lerna: { adds: ['add'], valued: '--scope' },
  expo: { adds: ['install'], manifests: 'package.json' },
};

const INSTALLER_TOOLS = 'pip setuptools wheel uv bundler all go toolchain';
/** A directory of the project, a removal in Go, and a number, which is the value of some flag. */
const NOT_A_PACKAGE = /^\.($|[./[])|@none$|^[\d.]+$/;

export function noteDependencies(process: Process, manager: PackageManager): void {
  const options = parseOptions(process.args, manager);
  const words = options.operands.filter((word) => !word.startsWith('+'));
  const subcommand = manager.adds
    .map((text) => text.split(' '))
    .find((parts) => parts.every((part, at) => words[at] === part));
  if (!subcommand || options.has('--dry-run --help -h')) return;
  const here = process.in(options.value('-C --directory --project'));
  const manifests = manager.manifests?.split(' ') ?? [];
  const project = here.nearest(manifests);
  const declared = manifests
    .map((name) => project.peek(name)())
    .filter(isKnown)
    .join('\n');
  const isNew = (word: string) => {
    const name = word.replace(/[@=<>~![].*/, '');
    return !NOT_A_PACKAGE.test(word) && !isListed(INSTALLER_TOOLS, name) && !isDeclared(name, declared);
  };
  const fromAddresses = options.values('-e --editable').filter((value) => value.includes('://'));
  if ([...words.slice(subcommand.length), ...fromAddresses].some(isNew)) here.addDependency();
}

/** A declaration starts its line or is quoted, which a word in a description or comment is not. */
function isDeclared(name: string, manifests: string): boolean {
  if (!/^[\w./-]+$/.test(name)) return false;
  const [before, after] = [String.raw`^\s*(require )?|["']`, String.raw`$|["'[]|\s*[=<>~;]| v\d`];
  // Python takes "-" and "_" for the same character.
  const spelling = escapeRegExp(name).replace(/[-_]/g, '[-_]');
  return new RegExp(`(${before})${spelling}(${after})`, 'im').test(manifests);
}
