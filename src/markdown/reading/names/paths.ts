// Tells paths from the other things that people put in code spans.
import { LETTERS } from '../../vocabulary/letters.ts';
import { isKnownCommand } from './commands.ts';
import { isHomeOf } from './homes.ts';
import { words } from './word-set.ts';

const EXTENSIONS = words(`
  astro bash bat c cc cfg cjs conf config cpp crt cs csproj css csv cts dart db ex exs gen go gql gradle graphql h hcl hpp
  htm html ini ipynb jar java jks js json json5 jsonc jsonl jsx key keystore kt kts lock lockb log lua md mdc mdx mjs
  mod mts nix p12 pbxproj pem pfx php plist png po pot prisma properties proto ps1 py pyc pyi rb resolved rs rst
  scss sh snap sql sqlite sum svelte svg swift tf tfstate tfvars toml ts tsx txt vue wasm xcodeproj xml yaml yml zip
  adoc arb bazel bib bin bzl cmake dat dll docx erb exe golden hs j2 jl jpg list mk ml pdf resx sample scala sln so sqlite3
  tex tmpl tsv xcconfig xcstrings xlsx zig
  api avsc cabal duckdb entitlements gemspec ico jinja less mmd nuspec parquet pkl podspec raml sbt storyboard strings tfplan thrift tsbuildinfo wsdl xib xsd
  aar apk asset bak cer clj diff el elm gd gguf xlsm gif gpg ipa lean mo nim onnx orig patch prefab pub tpl tscn ttf uasset unity webp woff woff2`);
const WELL_KNOWN_NAMES = words(`
  justfile LICENSE NOTICE CHANGELOG CODEOWNERS VERSION AUTHORS COPYING MANIFEST OWNERS PROJECT
  node_modules vendor dist __pycache__ __generated__ __snapshots__ third_party coverage generated venv env.local id_rsa id_ed25519`);
const SOURCE_KINDS = words(`
  c cc cjs cpp cs css d.ts dart go h html java js json jsx kt md mjs php py rb rs sh sql swift toml ts tsx xml yaml yml`);
const DOT_DIRECTORIES = words(`
  api asset astro bazel bin cabal cmake conf config dart db duckdb gen go gradle graphql key list lock log mod nix php prisma proto sbt
  scala snap sql sqlite svelte swift tf vue wasm zig`);
/** The first half of an extension such as `.d.ts`. `.mcp.json` is a whole name. */
const INNER_EXTENSION =
  /^\.(d|g|gen|generated|gr|pb|freezed|min|designer|mocks?|spec|test|stories|bundle|snap)(?=\.)/;
/** `Brewfile` and its like. */
const TOOL_FILE = /^[A-Z][a-z]+file$/;
/** A repository has many files with each of these before the extension. */
const COMMON_STEMS = words(`
  AGENTS CHANGELOG CLAUDE Cargo README SKILL __init__ conftest index layout lib main mod package page route styles tsconfig types utils`);
/** `chart.js` may be a library, and `.gitignore` lies anywhere. */
const NO_ONE_FILE = /^([\w-]+\.js|\.gitignore)$/;
const LOOKS_LIKE_A_FILE =
  /^(console\.log|(process|import\.meta)\.env|(node|next|vue|three)\.js|(res|response)\.json)$/i;
/** A flag, a decorator, an assignment, a call, a spread or a method. */
const LOOKS_LIKE_CODE = /^[-#!]|^@.*[^/]$|[=;|"`:]|\(\)| -|^\.{3}|^\.\w+\(/;
/** Under the home directory, a variable, a drive, a URL or a system directory. */
const OUTSIDE_THE_REPOSITORY =
  /^(~|\$[A-Z{]|%|[A-Za-z]:|\w+:\/\/|\/(etc|tmp|usr|var|home|opt|dev|root|bin|proc|Users|mnt|nix)(\/|$))/;
const LETTER_OR_DIGIT = new RegExp(`[${LETTERS}0-9]`);
const SCRIPT = /\.(?:[cm]?[jt]sx?|py|rb|sh|go|rs|php|ps1)$/;

/** Whether `text` can name something in the repository, as it would before "directory". */
export function couldBePath(text: string): boolean {
  return LETTER_OR_DIGIT.test(text) && !OUTSIDE_THE_REPOSITORY.test(text);
}

/** `.log` in "`.log` files". */
export function isExtension(text: string): boolean {
  return text.startsWith('.') && EXTENSIONS.has(text.replace(INNER_EXTENSION, '').slice(1));
}

/** `.pbxproj`, even without "files". Tools also keep directories named `.gradle` or `.config`. */
export function isOnlyExtension(text: string): boolean {
  return isExtension(text) && !DOT_DIRECTORIES.has(text.slice(1));
}

/** Whether `pattern` is every file of a kind that people also write by hand. */
export function isEverySourceFile(pattern: string): boolean {
  return SOURCE_KINDS.has(/^(?:\*\*\/)?\*\.([\w.]+)$/.exec(pattern)?.[1] ?? '');
}

export function looksLikePath(text: string): boolean {
  if (!couldBePath(text) || LOOKS_LIKE_CODE.test(text) || LOOKS_LIKE_A_FILE.test(text)) return false;
  if (text.includes(' ') && isKnownCommand(text)) return false;
  // ".py/.js" is a list.
  if (text.includes('/') && text.split('/').every(isOnlyExtension)) return false;
  const extension = /\.(\w+)$/.exec(text)?.[1] ?? '';
  return (
    /[/\\*]|^\.\w/.test(text) ||
    EXTENSIONS.has(extension) ||
    WELL_KNOWN_NAMES.has(text) ||
    TOOL_FILE.test(text)
  );
}

export function isDirectory(path: string): boolean {
  return /\/\**$|\/[\w-]+$/.test(path);
}

/** Whether "files in `text`" can only mean a directory or a pattern, and no file that lists files. */
export function canHoldFiles(text: string): boolean {
  return looksLikePath(text) && (isDirectory(text) || text.includes('*'));
}

export function isOneFile(path: string): boolean {
  return /^[^*]*\.\w+$/.test(path);
}

/** Whether `path` tells by itself which file is meant. */
export function isParticularFile(path: string): boolean {
  const isCommon = COMMON_STEMS.has(path.replace(/\.\w+$/, '')) || NO_ONE_FILE.test(path);
  return isOneFile(path) && looksLikePath(path) && !isCommon;
}

/** A file that is expected on disk but not in git, so "do not add" may be about git. */
export function isLocalFile(path: string): boolean {
  return isHomeOf('secrets', path) || /\.(local|log)\b/.test(path);
}

/** People and package managers both write these. */
export function isManifest(path: string): boolean {
  return /(^|\/)((package|composer)\.json|(Cargo|pyproject)\.toml|go\.mod|Gemfile|pom\.xml)$/.test(path);
}

export function isLockfile(path: string): boolean {
  return /\w(\.lockb?|-lock\.(json|yaml))$/.test(path);
}

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}
