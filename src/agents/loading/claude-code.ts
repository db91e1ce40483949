import { matchesPattern } from '../../model/path-pattern.ts';
import { code } from '../../model/prose.ts';
import { chainTo, childOf, isWithin } from '../../model/repo-path.ts';
import { manifestStrings } from '../../repo/manifest.ts';
import { OFF_THE_WAY, onTheWay, place, type Load, type Timing } from './load.ts';
import type { ImportSyntax, LoadModel } from './model.ts';
import { CLAUDE_RULES, fileMatching, globsOf, ruleFiles } from './scoped-rules.ts';
import type { Source } from './source.ts';

export const CLAUDE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md'];
const PERSONAL_NAMES = ['CLAUDE.local.md'];
const FALLBACK_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];

const ANY_FILE_CALL = 'a read, write or edit';

/** Claude Code skips a larger file whole. */
const MAX_FILE_BYTES = 4 * 1024 ** 2;

// A fence is matched only so that a comment inside it is not. Either may run to the end of the text unclosed.
const FENCE = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?![^]))/;
const COMMENT = /^<!--[^]*?(?:(-->)\s*|$(?![^]))/;
const FENCE_OR_COMMENT = new RegExp(`${FENCE.source}|${COMMENT.source}`, 'gm');

/** Up to a `#fragment` or the punctuation of the sentence. */
const IMPORT_PATH = /^[\w.~/-][^#]*?(?=[.,;:!?)\]]*(?:#|$))/;

const stripped = new WeakMap<Source, string>();

export const CLAUDE_IMPORTS: ImportSyntax = {
  maxHops: 4,
  confined: true,
  targetOf: ({ inProse = '' }) => IMPORT_PATH.exec(inProse)?.[0].replaceAll('\\ ', ' '),
};

export const claudeCode: LoadModel = {
  atStart(load) {
    const chain = chainTo(load.start);
    const hider = firstClaudeFile(load, chain);
    for (const directory of chain) readDirectory(load, directory, 'start', hider);
  },
  elsewhere(load, directory) {
    if (isWithin(directory, load.start)) {
      readDirectory(load, directory, 'on-touch', firstClaudeFile(load, [...chainTo(load.start), directory]));
      return;
    }
    const files = load.filesIn(directory, [...CLAUDE_NAMES, ...FALLBACK_NAMES]);
    for (const path of [...files, ...ruleFiles(load.snapshot, directory, CLAUDE_RULES)]) {
      load.miss(path, 'out-of-reach', OFF_THE_WAY);
    }
  },
  imports: CLAUDE_IMPORTS,
  strip,
  skills: {
    folders: ['.claude/skills'],
    searches: 'chain',
    onTouch: true,
    nested: false,
    requires: [],
    maxDescriptionLength: 1536,
  },
  mcp: { '.mcp.json': 'mcpServers' },
  otherNames: 'Claude Code reads only `CLAUDE.md`, `AGENTS.md` and `.claude/rules/**/*.md`',
};

/** The file that turns AGENTS.md off in these directories. */
function firstClaudeFile(load: Load, directories: readonly string[]): string | undefined {
  return (
    load.surroundings.claudeFileAbove ??
    directories
      .flatMap((directory) => load.filesIn(directory, [...CLAUDE_NAMES, ...PERSONAL_NAMES]))
      .find((path) => saysSomething(load.source(path)))
  );
}

function readDirectory(load: Load, directory: string, when: Timing, hider: string | undefined): void {
  const reason = (calls: string) =>
    when === 'start' ? onTheWay(load, directory) : `after ${calls} in ${place(directory)}`;
  const sendAll = (names: string[], calls: string) => {
    for (const path of load.filesIn(directory, names)) {
      if (isAccepted(load, path)) load.send(path, when, reason(calls));
    }
  };
  sendAll(CLAUDE_NAMES, ANY_FILE_CALL);
  for (const path of ruleFiles(load.snapshot, directory, CLAUDE_RULES)) {
    if (isAccepted(load, path)) readRule(load, path, when, reason(ANY_FILE_CALL));
  }
  sendAll(PERSONAL_NAMES, ANY_FILE_CALL);
  if (hider === undefined) {
    sendAll(FALLBACK_NAMES, 'a read (not a write)');
    return;
  }
  for (const path of load.filesIn(directory, FALLBACK_NAMES)) {
    load.miss(path, 'hidden', `hidden by ${code(hider)}, and not imported`, hider);
  }
}

function readRule(load: Load, path: string, when: Timing, reason: string): void {
  const source = load.source(path);
  if (!source) return;
  const globs = globsOf(source, CLAUDE_RULES);
  if (source.path !== path && !isWithin(source.path, load.start)) {
    load.miss(path, 'external', `${code(path)} is a link that leaves the start directory`, path);
  } else if (globs.length === 0) load.send(path, when, `a rule without \`paths:\`, ${reason}`);
  else {
    load.sendAlone(path, 'on-touch', `after a read or write of ${fileMatching(globs)}`);
    load.sendImports(path, when);
  }
}

/** Records the miss when the file is not. */
function isAccepted(load: Load, path: string): boolean {
  const settings = childOf(load.start, '.claude/settings.json');
  const excludes = manifestStrings(load.snapshot, settings, 'claudeMdExcludes');
  // The patterns are matched against absolute paths, so only those that start anywhere hold in every clone.
  if (excludes.some((pattern) => pattern.startsWith('**/') && matchesPattern(pattern, path))) {
    load.miss(path, 'excluded', `\`claudeMdExcludes\` in ${code(settings)} names it`, settings);
    return false;
  }
  if ((load.snapshot.size(path) ?? 0) <= MAX_FILE_BYTES) return true;
  load.miss(path, 'too-large', 'so large that it is skipped whole');
  return false;
}

/** Front matter and top-level HTML comments are removed. */
function strip(source: Source): string {
  const text =
    stripped.get(source) ??
    source.frontMatter.body.replace(FENCE_OR_COMMENT, (whole, _fence, commentEnd) =>
      commentEnd ? '' : whole,
    );
  stripped.set(source, text);
  return text;
}

function saysSomething(source: Source | undefined): boolean {
  return source !== undefined && /\S/.test(strip(source));
}
