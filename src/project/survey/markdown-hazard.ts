import { ROOT_INSTRUCTIONS } from '../../model/layout.ts';
import { matchesPattern } from '../../model/path-pattern.ts';
import { code } from '../../model/prose.ts';
import { chainTo, childOf, isWithin, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { readData, stringsOf } from './data-files.ts';
import { migrationDirectories } from './paths/migrations.ts';
import { isToolOutput } from './paths/tool-output.ts';

/** A directory at or above the place where the file would go. */
interface Site {
  snapshot: Snapshot;
  directory: string;
  /** The Markdown file's path from `directory`. */
  below: string;
  /** The text of the file that marks the tool. */
  text: string;
}

interface Hazard {
  /** The name of a file in the site that shows the tool is used. */
  marker: RegExp;
  applies: (site: Site) => boolean;
  harm: string;
}

const under = (pattern: RegExp) => (site: Site) => pattern.test(site.below);
const anywhere = () => true;
const JS = '\\.[cm]?[jt]s$';

const HAZARDS: Hazard[] = [
  {
    marker: /^Chart\.yaml$/,
    applies: under(/^(templates|crds)\//),
    harm: 'Helm would render it as a template',
  },
  {
    marker: /^AndroidManifest\.xml$/,
    applies: under(/^(res|assets)\//),
    harm: 'Android would build it as a resource',
  },
  { marker: /^_journal\.json$/, applies: anywhere, harm: 'drizzle-kit would read it as a snapshot' },
  {
    marker: new RegExp(`^drizzle\\.config${JS}`),
    applies: inDrizzleSchema,
    harm: 'drizzle-kit would load it as code',
  },
  {
    marker: /^package\.json$/,
    applies: inPgMigrations,
    harm: 'node-pg-migrate would load it as a migration',
  },
  { marker: /^package\.json$/, applies: inNpmPackage, harm: 'npm would publish it with the package' },
  { marker: /^config\.toml$/, applies: inSupabaseMigrations, harm: 'the Supabase CLI would warn about it' },
  {
    marker: /^(hugo|config)\.(toml|ya?ml|json)$/,
    applies: inHugoSite,
    harm: 'Hugo would publish it or fail on it',
  },
  { marker: /^mkdocs\.ya?ml$/, applies: inMkdocsPages, harm: 'MkDocs would publish it as a page' },
  {
    marker: new RegExp(`^(\\.eleventy|eleventy\\.config)${JS}`),
    applies: anywhere,
    harm: 'Eleventy would publish it as a page',
  },
  { marker: /^_config\.yml$/, applies: anywhere, harm: 'Jekyll would publish it' },
  {
    marker: /^\.(vitepress|vuepress)$|^(mint|docs)\.json$|^_quarto\.yml$/,
    applies: anywhere,
    harm: 'the documentation site would publish it',
  },
  {
    marker: /^conf\.py$/,
    applies: ({ text }) => /myst|recommonmark/.test(text),
    harm: 'Sphinx would publish it as a page',
  },
  {
    marker: new RegExp(`^docusaurus\\.config${JS}`),
    applies: under(/^(docs|blog|versioned_docs|src\/pages|static)\//),
    harm: 'Docusaurus would publish it',
  },
  {
    marker: new RegExp(`^(astro|nuxt|gatsby)[.-]config${JS}`),
    applies: under(/^(src\/)?(content|pages)\//),
    harm: 'the site would publish it as a page',
  },
  {
    marker: /^(package\.json|Gemfile|composer\.json|manage\.py)$/,
    applies: under(/^(public|static)\//),
    harm: 'it would be served to the public',
  },
  {
    marker: /^(pom\.xml|build\.gradle(\.kts)?)$/,
    applies: under(/^src\/main\/(resources|webapp)\//),
    harm: 'the build would pack it into the archive',
  },
  { marker: /(?<!_test)\.go$/, applies: isEmbedded, harm: '`//go:embed` would put it into the binary' },
  {
    marker: /^\.(claude|cursor|opencode|gemini)$/,
    applies: under(/^\.\w+\/(commands?|agents?|rules)\//),
    harm: 'an agent would load it as a command or a rule',
  },
];

/** Why an AGENTS.md must not go into `directory`. Undefined when no harm is known. */
export function markdownHazard(snapshot: Snapshot, directory: string): string | undefined {
  const file = childOf(directory, ROOT_INSTRUCTIONS);
  if (snapshot.isInSubmodule(directory)) return 'it belongs to a submodule';
  if (snapshot.isIgnored(file)) return 'git would ignore it';
  if (isToolOutput(snapshot, file)) return 'a tool writes this directory, and may delete the file';
  for (const above of chainTo(directory).reverse()) {
    const harm = harmFrom(snapshot, above, file.slice(childOf(above, '').length));
    if (harm) return harm;
  }
  return undefined;
}

function harmFrom(snapshot: Snapshot, directory: string, below: string): string | undefined {
  const names = snapshot.namesIn(directory);
  for (const { marker, applies, harm } of HAZARDS) {
    const markers = names.filter((name) => marker.test(name)).map((name) => childOf(directory, name));
    const found = markers.find((path) =>
      applies({ snapshot, directory, below, text: snapshot.text(path) ?? '' }),
    );
    if (found) return `${harm} (${code(found)})`;
  }
  return undefined;
}

function inDrizzleSchema({ text, below }: Site): boolean {
  const setting = /\bschema *: *(\[[^\]]*\]|["'`].*?["'`])/.exec(text)?.[1] ?? '';
  return coveredBy(setting.match(/[^"'`,\s[\]]+/g) ?? [], below);
}

function inPgMigrations({ snapshot, directory, text, below }: Site): boolean {
  if (!text.includes('"node-pg-migrate"')) return false;
  return (
    migrationDirectories(snapshot).some((found) => isWithin(childOf(directory, below), found.directory)) ||
    /(^|\/)migrations\//.test(below)
  );
}

/** A package with no `files` list is published whole. Only one with an entry point is taken to be published. */
function inNpmPackage({ snapshot, directory, below }: Site): boolean {
  const manifest = readData(snapshot, childOf(directory, 'package.json'));
  if (manifest.private === true || manifest.workspaces) return false;
  if (manifest.files) return coveredBy(stringsOf(manifest.files), below);
  const hasEntry = ['main', 'exports', 'bin', 'publishConfig'].some((key) => key in manifest);
  return hasEntry && !/\.md$|^\*$/m.test(snapshot.text(childOf(directory, '.npmignore')) ?? '');
}

function inSupabaseMigrations({ directory, below }: Site): boolean {
  return /(^|\/)supabase$/.test(directory) && below.startsWith('migrations/');
}

function inHugoSite({ snapshot, directory, below }: Site): boolean {
  const isHugo = snapshot
    .namesIn(directory)
    .some((name) => /^(hugo\.\w+|archetypes|layouts|themes)$/.test(name));
  return isHugo && /^(content|data|static|i18n|layouts|archetypes)\//.test(below);
}

function inMkdocsPages({ text, below }: Site): boolean {
  return coveredBy([/^docs_dir: *["']?([^"'\s]+)/m.exec(text)?.[1] ?? 'docs'], below);
}

function isEmbedded({ text, below }: Site): boolean {
  const directives = text.match(/(?<=^\/\/go:embed ).+/gm) ?? [];
  const words = directives.flatMap((directive) => directive.trim().split(/\s+/));
  const patterns = words.map((word) => word.replace(/["`]|^all:/g, ''));
  return coveredBy(patterns, below);
}

function coveredBy(patterns: readonly string[], path: string): boolean {
  return patterns.some((written) => {
    const pattern = resolvePath('', written);
    return pattern !== undefined && matchesPattern(pattern, path);
  });
}
