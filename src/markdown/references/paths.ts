import type { Code, Definition, Image, Link, Nodes } from 'mdast';
import { childOf } from '../../model/repo-path.ts';
import {
  contentOf,
  isPlainText,
  isSampleCode,
  isShell,
  linesOf,
  type Line,
  type Passage,
} from './passages.ts';
import { MAX_DEPTH, pathWordsIn, readPathText, type PathText } from './path-text.ts';
import { spanOf, type Span } from './span.ts';
import { readTree, type TreeEntry } from './tree.ts';

/**
 * How a path is written. A `link`, an `import` (`@docs/a.md`), a `code` span and a `tree` entry are meant as paths.
 * A `script` is what a command runs. A word of `prose`, or any other `word` of a command or a block, only looks like one.
 */
type PathForm = 'link' | 'import' | 'code' | 'tree' | 'script' | 'prose' | 'word';

/** The span is that of `written`. */
export interface PathMention extends PathText, Span {
  form: PathForm;
  passage: Passage;
  /** The entry that this one is drawn under. `path` includes it. */
  parent?: PathMention;
  /** Where a link's text repeats its target. */
  label?: Span;
}

type Found = Omit<PathMention, 'passage'>;

const BEFORE_A_SCRIPT =
  /(?:^|&&|\$)\s*(?:(?:ba|z)?sh|source|node|tsx|python3?|ruby|(?:uv|bun|go) run(?: python)?)\s+$/;
/** A string that sample code passes or assigns. */
const BEFORE_SAMPLE_DATA = /([(,:[]\s?|[=\s]\s)['"`]$/;

export function isPlainWord({ form }: PathMention): boolean {
  return form === 'prose' || form === 'word';
}

/** Everything in a passage that may name a file or directory, in order. */
export function pathMentionsIn(passage: Passage, source: string): PathMention[] {
  const { node } = passage;
  if (node.type === 'code') return inBlock(node, passage, source);
  return inPhrasing(node, source).map((one) => Object.assign(one, { passage }));
}

function inPhrasing(node: Nodes, source: string): Found[] {
  const { start, end } = spanOf(node);
  switch (node.type) {
    case 'inlineCode':
      return inCodeSpan(contentOf({ start, end }, source));
    case 'text':
      return inProse({ text: source.slice(start, end), start });
    case 'html':
      return node.value.startsWith('<!--') ? [] : wordsIn({ text: source.slice(start, end), start });
    case 'link':
    case 'image':
    case 'definition':
      return inLink(node, source);
    case 'delete':
      return [];
    default:
      return 'children' in node ? node.children.flatMap((child) => inPhrasing(child, source)) : [];
  }
}

function found({ text, start }: Line, form: PathForm): Found[] {
  const pathText = readPathText(text);
  return pathText ? [Object.assign(pathText, { form, start, end: start + pathText.written.length })] : [];
}

function inCodeSpan(content: Line): Found[] {
  const [firstWord = '', ...more] = content.text.split(/\s+/);
  if (more.length === 0) return found(withoutAt(content), content.text.startsWith('@') ? 'word' : 'code');
  // Either a path with spaces, such as `docs/Team Guide.md`, or a command.
  const startsAsPath = /^[^.].*\/[^.]*$/.test(firstWord);
  const whole = /\s[-./]|\n/.test(content.text) ? [] : found(content, 'word');
  return [...whole.filter(({ shape }) => shape !== 'unclear'), ...(startsAsPath ? [] : inCommand(content))];
}

function withoutAt({ text, start }: Line): Line {
  return text.startsWith('@') ? { text: text.slice(1), start: start + 1 } : { text, start };
}

function inProse(line: Line): Found[] {
  return pathWordsIn(line).flatMap((word) => {
    const isImport = word.text.startsWith('@') && /^\s?$/.test(line.text.charAt(word.start - line.start - 1));
    return found(withoutAt(word), isImport ? 'import' : 'prose');
  });
}

function wordsIn(line: Line): Found[] {
  return pathWordsIn(line).flatMap((word) => found(withoutAt(word), 'word'));
}

function inCommand(line: Line): Found[] {
  return pathWordsIn(line).flatMap((word) => {
    const index = word.start - line.start;
    const before = line.text.slice(Math.max(index - 40, 0), index);
    const isScript =
      BEFORE_A_SCRIPT.test(before) || (word.text.startsWith('./') && /(^|&&|\$)\s*$/.test(before));
    return found(word, isScript ? 'script' : 'word');
  });
}

function inLink(node: Link | Image | Definition, source: string): Found[] {
  const labels = 'children' in node ? node.children.flatMap((child) => inPhrasing(child, source)) : [];
  const { start, end } = spanOf(node);
  const url = node.url.replace(/[?#].*/, '');
  const index = source.slice(start, end).lastIndexOf(url);
  const target = readPathText(decodeUrl(url));
  // The text of a link to another site may name a file of that site.
  if (!target || index < 0)
    return labels.flatMap((label) =>
      label.form === 'code' && label.shape === 'file' ? { ...label, form: 'word' } : [],
    );
  const label = labels.find(({ path }) => target.path.endsWith(path));
  const span = { start: start + index, end: start + index + url.length };
  return [{ ...target, ...span, written: url, form: 'link', ...(label && { label }) }];
}

function decodeUrl(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

function inBlock(block: Code, passage: Passage, source: string): PathMention[] {
  const lines = linesOf(block, source);
  const tree =
    isPlainText(block) || isShell(block) || /^(md|markdown)$/.test(block.lang ?? '') ? readTree(lines) : [];
  if (tree.length > 0) return inTree(tree, passage);
  const words = lines.flatMap(isShell(block) ? inCommand : wordsIn);
  const isMadeUp = ({ written, start }: Found) =>
    written.startsWith('.') || BEFORE_SAMPLE_DATA.test(source.slice(start - 4, start));
  return (isSampleCode(passage) ? words.filter((word) => !isMadeUp(word)) : words).map((word) => ({
    ...word,
    passage,
  }));
}

function inTree(entries: readonly TreeEntry[], passage: Passage): PathMention[] {
  const mentions = new Map<TreeEntry, PathMention>();
  for (const entry of entries) {
    const parent = entry.parent && mentions.get(entry.parent);
    const hasKnownPlace = parent ? parent.rest === '' : !entry.parent || isDot(entry.parent);
    const own = readPathText(entry.hasChildren ? entry.text.replace(/(?<=[^/])$/, '/') : entry.text);
    if (!own || !hasKnownPlace) continue;
    const path = childOf(parent?.path ?? '', own.path);
    if (path.split('/').length > MAX_DEPTH) continue;
    const written = own.written.slice(0, entry.text.length);
    const span = { start: entry.start, end: entry.start + written.length };
    mentions.set(entry, { ...own, ...span, written, path, form: 'tree', passage, ...(parent && { parent }) });
  }
  return [...mentions.values()];
}

/** The top line that `tree` prints. */
function isDot({ text, parent }: TreeEntry): boolean {
  return !parent && /^\.\/?$/.test(text);
}
