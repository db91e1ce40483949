// Tells commands from the other things that people put in code spans.
import { LETTERS } from '../../vocabulary/letters.ts';
import type { Job, Verb } from '../../vocabulary/vocabulary.ts';
import { words } from './word-set.ts';

/** Also ordinary words, libraries, or functions in some language. */
const ALSO_OTHER_THINGS = `
  black bundle find go just make node swift kill gem fd bash sh cat changeset dart diesel expo firebase fly head knex mix
  netlify ng playwright pod py ruby sam serverless sleep sqlx streamlit supabase tail tee typeorm ffmpeg ffprobe sqlite3`;
const PROGRAMS = words(`
  alembic ansible apt apt-get aws az bazel biome brew buf bun bunx cargo cd chmod chown cmake
  composer conda corepack cp curl dd deno docker docker-compose dotnet drizzle-kit eslint flake8 flutter fnm gcloud
  gh git gofmt gradle gradlew grep helm jest killall kubectl mise mv mvn mypy mysql nano npm npx nvm
  php pip pip3 pipenv pipx pkill pnpm pnpx poetry prettier prisma psql pulumi pytest python python3 rails rake rm rsync
  clang-format ctest esbuild goimports mamba nodemon oxlint pdm pm2 protoc pyright rustc rustup systemctl tox
  rg golangci-lint meson ninja isort lerna nohup nx podman pyenv pylint rubocop turbo virtualenv vite webpack
  ruff rustfmt scp sed ssh sudo terraform tofu ts-node tsc tsx uv uvx vercel vim vitest wget wrangler xcodebuild yarn
  adb ansible-playbook asdf awk babel cabal cdk clang-tidy codeception cypress direnv django-admin dnf eas emacs fastlane
  flyctl flyway gcc glab gofumpt gsutil gunicorn hatch heroku jj jq ktlint lefthook lein minikube mocha mongosh
  mvnw nix nixos-rebuild oxfmt pacman perl phpstan phpunit pixi pre-commit redis-cli rollup rspec sbt stylelint svn
  swiftformat swiftlint terragrunt tmux tsgo tsup twine uvicorn vagrant vue-tsc xargs xcodegen xcrun yum zig disown
  ${ALSO_OTHER_THINGS}`);
const AMBIGUOUS_PROGRAMS = words(ALSO_OTHER_THINGS);
const PACKAGE_MANAGERS = words('bun npm pip pip3 pnpm poetry uv yarn');
/** Each does one job, unlike `sudo` or `node`. */
const SINGLE_PURPOSE = words('black gofmt jest prettier pytest rustfmt vitest');
const COMMANDS_FOR: Record<Job, RegExp> = {
  testing: /test|jest|rspec/,
  building: /build|webpack|^tsc\b/,
  formatting: /fmt|format|prettier|^black\b/,
  checking: /lint|check|^tsc\b|mypy|pyright|clippy/,
};
const OWN_SCRIPT = /^(\.\/)?(script\/[\w-]+|[\w./-]+\.sh)$/;
const KEYWORDS = words(`
  as async await class const declare def else enum except export extends fn for from func function if impl import interface
  let match mut new pub raise return select static throw try type unsafe use using var void while with yield`);
/** After "run", these are the names of tasks or subcommands, and `test` is also another program. */
const TASKS = words(`
  apply build check clean deploy destroy dev format import install lint migrate plan publish release start taint test`);
const STARTS_WITH_PROGRAM = new RegExp(String.raw`^(\w+=\S* )*[${LETTERS}\d_./][${LETTERS}\d_./:@+-]*( |$)`);
/** `bd edit` or `my-tool --force`, but not a list of CSS classes. */
const PROGRAM_WITH_ARGUMENTS = /^[a-z]+( [a-z:]+){1,2}$|^[a-z][\w-]*( [a-z][\w:-]*)* --?[a-zA-Z]/;
/** A second command, a substitution, a call or a redirection. */
const MORE_THAN_A_COMMAND = /[;`]|\$\(|\w\(| [<>]+ /;

/** What nobody recommends in passing: it destroys work, gets around a check or releases something. */
const DRASTIC = [
  /(^| )--(force|hard|no-verify|no-gpg-sign|amend)\b/,
  /^git (clean|rebase|filter-\w+|push -f|add (-A|\.$)|(checkout|restore) (--|\.$))/,
  /(^| )(rm|prune|deploy|destroy|publish|down -v|pr merge)( |$)/,
];
const CSS_PROPERTY =
  /-(accent|bg|border|brand|color|font|gray|primary|radius|shadow|size|spacing|surface|text|theme|\d+)\b/;
const ANY_PROGRAM = '* ';

export const GIT_VERBS: Partial<Record<Verb, string>> = { commit: 'git commit', push: 'git push' };

/** Flags that people name without their command. */
export const COMMANDS_OF_FLAG: Record<string, string | undefined> = {
  '--no-verify': 'git commit',
  '--amend': 'git commit',
  '--no-gpg-sign': 'git commit',
  '--force-with-lease': 'git push',
};

/** Whether `text` is a command, as it would be after "run". */
export function couldBeCommand(text: string): boolean {
  if (TASKS.has(text) || /^\S+\/$/.test(text)) return false;
  return STARTS_WITH_PROGRAM.test(text) && !MORE_THAN_A_COMMAND.test(text);
}

/** Whether `text` is a command even after "use", where it might as well be code. */
export function looksLikeCommand(text: string): boolean {
  if (!couldBeCommand(text)) return false;
  const [program = '', ...rest] = text.split(' ');
  if (rest.length === 0)
    return (
      (PROGRAMS.has(program.replace(/^\.\//, '')) && !AMBIGUOUS_PROGRAMS.has(program)) ||
      OWN_SCRIPT.test(program)
    );
  if (isKnownCommand(text)) return true;
  if (/[|&]/.test(text)) return false;
  return PROGRAM_WITH_ARGUMENTS.test(text) && !text.split(' ').some((word) => KEYWORDS.has(word));
}

export function isKnownCommand(text: string): boolean {
  const program = text.slice(0, text.indexOf(' '));
  return PROGRAMS.has(program) || /^(\.\/|bin\/)\S+$/.test(program);
}

export function isProgram(text: string): boolean {
  return PROGRAMS.has(text);
}

export function isDrastic(command: string): boolean {
  return DRASTIC.some((pattern) => pattern.test(command));
}

/** A flag of several words belongs to one program, so it can be refused wherever it stands. CSS properties look the same. */
export function withAnyProgram(flag: string): string | undefined {
  const isOwn = /^--[a-z]+[-.][\w.-]+$/.test(flag) && !mayBeCssProperty(flag) && flag !== '--dry-run';
  return isOwn ? ANY_PROGRAM + flag : undefined;
}

export function mayBeCssProperty(flag: string): boolean {
  return CSS_PROPERTY.test(flag);
}

export function asWritten(command: string): string {
  return command.startsWith(ANY_PROGRAM) ? command.slice(ANY_PROGRAM.length) : command;
}

export function doesOnly(job: Job, command: string): boolean {
  return COMMANDS_FOR[job].test(command);
}

export function hasOneJob(text: string): boolean {
  return SINGLE_PURPOSE.has(text);
}

export function isPackageManager(text: string): boolean {
  return PACKAGE_MANAGERS.has(text);
}
