// Tells paths, commands and branches from the other things that people put in code spans.
import type { Topic } from '../../model/rule.ts';
import { LETTERS } from '../vocabulary/letters.ts';
import type { Verb } from '../vocabulary/vocabulary.ts';

const words = (list: string) => new Set(list.trim().split(/\s+/));

const EXTENSIONS = words(`
  astro bash bat c cc cfg cjs conf cpp crt cs csproj css csv cts dart db ex exs gen go gql gradle graphql h hcl hpp
  htm html ini ipynb jar java jks js json json5 jsonc jsonl jsx key keystore kt kts lock lockb log lua md mdc mdx mjs
  mod mts nix p12 pbxproj pem pfx php plist png po pot prisma properties proto ps1 py pyc pyi rb resolved rs rst
  scss sh snap sql sqlite sum svelte svg swift tf tfstate tfvars toml ts tsx txt vue wasm xcodeproj xml yaml yml zip`);
const WELL_KNOWN_NAMES = words(`
  Makefile Dockerfile Gemfile Justfile justfile Procfile Podfile Jenkinsfile LICENSE NOTICE CHANGELOG CODEOWNERS VERSION
  node_modules vendor dist __pycache__ __generated__ __snapshots__ third_party`);
const LOOKS_LIKE_A_FILE =
  /^(console\.log|(process|import\.meta)\.env|(node|next|vue|three)\.js|(res|response)\.json)$/i;
const LOOKS_LIKE_CODE = /^[-#!]|^@.*[^/]$|[=;|"`:]|\(\)| -|^\.{3}|^\.\w+\(/;
const OUTSIDE_THE_REPOSITORY =
  /^(~|\$[A-Z{]|%|[A-Za-z]:|\w+:\/\/|\/(etc|tmp|usr|var|home|opt|dev|root|bin|proc|Users|mnt|nix)(\/|$))/;

const LETTER_OR_DIGIT = new RegExp(`[${LETTERS}0-9]`);

const STARTS_WITH_PROGRAM = new RegExp(String.raw`^(\w+=\S* )*[${LETTERS}\d_./][${LETTERS}\d_./:@+-]*( |$)`);
const PROGRAMS = words(`
  alembic ansible apt apt-get aws az bash bazel biome black brew buf bun bundle bunx cargo cat cd chmod chown cmake
  composer conda corepack cp curl dd deno docker docker-compose dotnet drizzle-kit eslint find flake8 flutter fnm gcloud gem
  gh git go gofmt gradle gradlew grep helm jest just kill killall kubectl make mise mv mvn mypy mysql nano node npm npx nvm
  php pip pip3 pipenv pipx pkill pnpm pnpx poetry prettier prisma psql pulumi pytest python python3 rails rake rm rsync
  golangci-lint isort lerna nohup nx podman pyenv pylint rubocop turbo virtualenv vite webpack
  ruff rustfmt scp sed sh ssh sudo swift terraform tofu ts-node tsc tsx uv uvx vercel vim vitest wget wrangler xcodebuild yarn`);
/** Also ordinary words, or functions in some language. */
const AMBIGUOUS_PROGRAMS = words(
  'black bundle find go just make node swift kill gem jest vitest bash sh cat',
);
/** `bd edit` or `my-tool --force`, but not a list of CSS classes. */
const PROGRAM_WITH_ARGUMENTS = /^[a-z]+( [a-z:]+){1,2}$|^[a-z][\w-]*( [a-z][\w:-]*)* --?[a-z]/;
const KEYWORDS = words(`
  as async await class const declare def else enum except export extends fn for from func function if impl import interface
  let match mut new pub raise return select static throw try type unsafe use using var void while with yield`);
const BRANCHES =
  /^(origin\/)?(main|master|develop|development|dev|trunk|staging|production|prod|stable|next|gh-pages|release(\/\S+)?)$/;

/** After "run", these are the names of tasks, and `test` is also another program. */
const TASKS = words('build check clean deploy dev format install lint release start test');

/** Paths that hold nothing but the topic, so "generated files in `gen/`" is all of `gen/`. */
const HOMES: Record<Topic, RegExp> = {
  generated:
    /(?<![a-z])(gen|generated|codegen|dist|build|out|output|target|swagger|pb|stubs|bindings)(?![a-z])|\*\.\w+\.\w/i,
  migrations: /migrat|alembic|changelog/i,
  secrets: /secret|credential|\.env(\.local)?$/i,
  lockfiles: /lock/i,
  vendored: /vendor|third.?party|external/i,
  ci: /workflows|\bci\b/i,
};

/** Directories that hold written code too, so "generated files in `src/`" is only a part. */
const MIXED_DIRECTORIES = words(`
  api apis app apps assets backend client cmd common components config core crates data doc docs frontend internal lib libs
  models modules packages pkg public scripts server services shared source src test tests tools utils web`);
const SCRIPT = /\.(?:[cm]?[jt]sx?|py|rb|sh|go|rs|php|ps1)$/;
const PACKAGE_MANAGERS = words('bun npm pip pip3 pnpm poetry uv yarn');
const MAIN_LINES = /^(origin\/)?(main|master|develop|trunk)$/;

export const GIT_VERBS: Partial<Record<Verb, string>> = { commit: 'git commit', push: 'git push' };

/** Flags that people name without their command. */
export const COMMANDS_OF_FLAG: Record<string, string | undefined> = {
  '--no-verify': 'git commit',
  '--amend': 'git commit',
  '--no-gpg-sign': 'git commit',
  '--force-with-lease': 'git push',
};

/** Whether `text` can name something in the repository, as it would before "directory". */
export function couldBePath(text: string): boolean {
  return LETTER_OR_DIGIT.test(text) && !OUTSIDE_THE_REPOSITORY.test(text);
}

/** `.log` in "`.log` files". */
export function isExtension(text: string): boolean {
  return text.startsWith('.') && EXTENSIONS.has(text.slice(1));
}

export function looksLikePath(text: string): boolean {
  if (!couldBePath(text) || LOOKS_LIKE_CODE.test(text) || LOOKS_LIKE_A_FILE.test(text)) return false;
  if (text.includes(' ') && isKnownCommand(text)) return false;
  const extension = /\.(\w+)$/.exec(text)?.[1] ?? '';
  return /[/\\*]|^\.\w/.test(text) || EXTENSIONS.has(extension) || WELL_KNOWN_NAMES.has(text);
}

/** Whether `text` is a command, as it would be after "run". */
export function couldBeCommand(text: string): boolean {
  if (TASKS.has(text) || /^\S+\/$/.test(text)) return false;
  return STARTS_WITH_PROGRAM.test(text) && !/[;`]|\$\(|\w\(| [<>]+ /.test(text);
}

/** Whether `text` is a command even after "use", where it might as well be code. */
export function looksLikeCommand(text: string): boolean {
  if (!couldBeCommand(text)) return false;
  const [program = '', ...rest] = text.split(' ');
  if (rest.length === 0) return PROGRAMS.has(program) && !AMBIGUOUS_PROGRAMS.has(program);
  if (isKnownCommand(text)) return true;
  if (/[|&]/.test(text)) return false;
  return PROGRAM_WITH_ARGUMENTS.test(text) && !text.split(' ').some((word) => KEYWORDS.has(word));
}

function isKnownCommand(text: string): boolean {
  const program = text.slice(0, text.indexOf(' '));
  return PROGRAMS.has(program) || /^(\.\/|bin\/)\S+$/.test(program);
}

export function isWellKnownBranch(text: string): boolean {
  return BRANCHES.test(text);
}

export function isHomeOf(topic: Topic, path: string): boolean {
  return HOMES[topic].test(path);
}

/** The branches whose names mean nothing else, unlike "production". */
export function isMainLine(text: string): boolean {
  return MAIN_LINES.test(text);
}

/** Whether "generated files in `path`" is all that it holds. */
export function holdsOnly(topic: Topic, path: string): boolean {
  if (isHomeOf(topic, path)) return true;
  const segments = path.split('/').filter((segment) => !/^[.*]*$/.test(segment));
  const name = segments.at(-1) ?? '';
  // A file that has generated parts is not generated, and `packages/x/` is a whole package.
  const isPackage = /^(packages|apps|crates|services)$/.test(segments.at(-2) ?? '');
  const isClient = segments.length > 1 && /^(api|client)$/.test(name);
  const isOwnDirectory = /^[\w-]+$/.test(name) && !isPackage && (isClient || !MIXED_DIRECTORIES.has(name));
  return topic === 'generated' && isOwnDirectory;
}

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function isPackageManager(text: string): boolean {
  return PACKAGE_MANAGERS.has(text);
}
