import type { Root } from 'mdast';
import { visitParents } from 'unist-util-visit-parents';
import { ownSkills } from '../../agents/loading/own-skills.ts';
import type { Source } from '../../agents/loading/source.ts';
import { documentAt } from '../../markdown/document-cache.ts';
import type { Problem } from '../../model/finding.ts';
import { code, list } from '../../model/prose.ts';
import { childOf, parentOf, resolvePath } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { Check } from '../check.ts';
import { spanAt } from './shared.ts';

/** A link's target, or a path into one of the folders that a skill brings along. */
const REFERENCE =
  /(?<=\]\()(?<link>[^\s()#:]{1,300}\.\w{1,8})(?=[#)])|(?<=[`\s])(?:\.\/)?(?<folder>references?|scripts|assets)\/[^\s`]{1,300}\.\w{1,8}(?=[`\s])/g;
const PLACEHOLDER = /[<>{}[\]*$…]|\.\.\.|path\/to|^[/~]|\b(foo|bar|example|your|my|name|x{3}|n{3,})\b/i;
const GIVES_EXAMPLES = /\b(examples?\b|e\.g\.|such as)|例/i;
const MAKES_A_FILE = /\b(add|create|generate|write|save)s?\b/i;
/** How many characters before a path the word "example" still speaks for it. */
const EXAMPLE_REACH = 300;
const MOST_SUSPECTS = 100;

interface Reference {
  written: string;
  offset: number;
  isLink: boolean;
}

export const skillReference: Check = {
  id: 'skill-reference',
  summary: 'A skill that points to a file which it does not have.',
  run: ({ snapshot, config }) =>
    ownSkills(snapshot, config.ignore).flatMap(({ source }) =>
      describe(source, deadReferences(snapshot, source)),
    ),
};

function describe({ path, text }: Source, [first, ...others]: Reference[]): Problem[] {
  if (!first) return [];
  const missing = [...new Set([first, ...others].map(({ written }) => code(written)))];
  return [
    {
      ...spanAt(path, text, first.offset, first.written.length),
      severity: 'warning',
      message: `This skill sends the agent to ${list(missing, { most: 4 })}, which ${missing.length > 1 ? 'do' : 'does'} not exist.`,
      help: "Paths start from the skill's folder. Correct them, or add the files.",
      subject: first.written,
    },
  ];
}

/** Skills are many and long, so one is parsed only when its text has something to confirm. */
function deadReferences(snapshot: Snapshot, source: Source): Reference[] {
  const home = parentOf(source.path);
  const missing = [...source.text.matchAll(REFERENCE)].flatMap(({ 0: written, index: offset, groups }) => {
    const folder = groups?.folder;
    // Without such a folder, the skill may be speaking of the project that it works on.
    if (folder !== undefined && !snapshot.isDirectory(childOf(home, folder))) return [];
    if (PLACEHOLDER.test(written) || mayExist(snapshot, home, written)) return [];
    return { written, offset, isLink: folder === undefined };
  });
  const suspects = missing.slice(0, MOST_SUSPECTS);
  if (suspects.length === 0) return [];

  const forms = formsAt(
    documentAt(snapshot, source.path).tree,
    suspects.map(({ offset }) => offset),
  );
  return suspects.filter(({ isLink, offset }, at) =>
    isLink ? forms[at] === 'link' : forms[at] === 'code' && !isExample(source.text, offset),
  );
}

/** Whether each offset lies in a link, or in code that the agent is to take literally. */
function formsAt(tree: Root, offsets: readonly number[]): ('link' | 'code' | undefined)[] {
  const ranges: { form: 'link' | 'code'; start: number; end: number }[] = [];
  visitParents(tree, (node) => {
    const isScript = node.type === 'code' && /^((ba|z)?sh|shell)$/.test(node.lang ?? '');
    if (node.type !== 'link' && node.type !== 'inlineCode' && !isScript) return;
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    ranges.push({ form: node.type === 'link' ? 'link' : 'code', start, end });
  });
  return offsets.map((offset) => ranges.find(({ start, end }) => start <= offset && offset < end)?.form);
}

function isExample(text: string, offset: number): boolean {
  const before = text.slice(Math.max(offset - EXAMPLE_REACH, 0), offset);
  return GIVES_EXAMPLES.test(before) || MAKES_A_FILE.test(before.slice(before.lastIndexOf('\n') + 1));
}

function mayExist(snapshot: Snapshot, home: string, written: string): boolean {
  const decoded = written.replaceAll('%20', ' ');
  const fromHome = resolvePath(home, decoded);
  if (fromHome === undefined || written.includes('%') !== written.includes('%20')) return true;
  return [fromHome, resolvePath('', decoded) ?? fromHome].some(
    (path) => snapshot.exists(path) || snapshot.isIgnored(path),
  );
}
