import type { Heading, Root } from 'mdast';
import { formatNumber } from '../model/prose.ts';
import type { Rule, Tier } from '../model/rule.ts';
import { inTime } from './deadline.ts';
import type { Document } from './document.ts';
import { rulesOfPassage } from './reading/passage-rules.ts';
import { idAllocator } from './reading/rule-id.ts';
import { frameOpenedBy, type Frame } from './reading/statements/frame.ts';
import { frameOfHeading } from './reading/statements/nested-frames.ts';
import { tierNamed } from './reading/statements/tier-names.ts';
import { passagesOf } from './reading/text/passages.ts';
import type { Prose } from './reading/text/prose.ts';
import type { FoundRule } from './reading/to-rule.ts';

/** Every check pays for each rule, and no file that people keep comes near this. */
const MAX_RULES = 5000;

/** A heading that opens a tier. Offsets are into the document's text. */
export interface TierSection {
  tier: Tier;
  line: number;
  /** The heading's level, 1 to 6. */
  depth: number;
  start: number;
  end: number;
}

export interface DocumentRules {
  /** Ids are unique within the document. */
  rules: Rule[];
  sections: TierSection[];
  /** Why the rules could not be read. */
  unreadable?: string;
}

interface OpenHeading {
  depth: number;
  frame: Frame;
  section?: TierSection;
}

type Found = Omit<DocumentRules, 'rules'> & { rules: FoundRule[] };

/** Documents with the same text share their tree: a copy for another agent, or the base branch's. */
const foundByTree = new WeakMap<Root, Found>();

export function readRules(document: Document): DocumentRules {
  const found = foundByTree.get(document.tree) ?? readWithinLimits(document);
  foundByTree.set(document.tree, found);
  const uniqueId = idAllocator();
  return {
    ...found,
    rules: found.rules.map((rule) => ({ ...rule, id: uniqueId(rule.id), file: document.path })),
  };
}

function readWithinLimits(document: Document): Found {
  const found = inTime(document.text, () => readPassages(document));
  if (found && found.rules.length <= MAX_RULES) return found;
  const unreadable = found
    ? `it holds more than ${formatNumber(MAX_RULES)} rules`
    : 'reading its rules takes too long';
  return { rules: [], sections: [], unreadable };
}

function readPassages({ text, tree }: Document): Found {
  const found: Found = { rules: [], sections: [] };
  const open: OpenHeading[] = [];
  for (const passage of passagesOf(tree.children)) {
    if (found.rules.length > MAX_RULES) break;
    const { node, prose } = passage;
    if (node.type === 'heading') {
      const section = enterSection(open, node, prose, text.length);
      if (section) found.sections.push(section);
      if (section ?? frameOpenedBy(prose, prose.whole)) continue;
    }
    for (const rule of rulesOfPassage(passage, open.at(-1)?.frame ?? {})) found.rules.push(rule);
  }
  return found;
}

/** Closes the headings that `heading` ends and opens it. Returns its section when it names a tier. */
function enterSection(open: OpenHeading[], { depth, position }: Heading, prose: Prose, end: number) {
  const { line, offset: start = 0 } = position?.start ?? { line: 1 };
  while ((open.at(-1)?.depth ?? 0) >= depth) {
    const closed = open.pop()?.section;
    if (closed) closed.end = start;
  }
  const tier = tierNamed(prose, prose.whole);
  const section = tier && { tier, line, depth, start, end };
  open.push({ depth, section, frame: frameOfHeading(prose, open.at(-1)?.frame ?? {}) });
  return section;
}
