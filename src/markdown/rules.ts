import type { Rule, Tier } from '../model/rule.ts';
import type { Document } from './document.ts';
import { frameOpenedBy, tierNamed, type Frame } from './reading/frame.ts';
import { rulesOfPassage } from './reading/passage-rules.ts';
import { passagesOf, type Passage } from './reading/passages.ts';
import { idAllocator } from './reading/rule-id.ts';
import { isJapanese } from './vocabulary/index.ts';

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
}

interface OpenHeading {
  depth: number;
  frame: Frame;
  section?: TierSection;
}

export function readRules({ path, text, tree }: Document): DocumentRules {
  const found: DocumentRules = { rules: [], sections: [] };
  const uniqueId = idAllocator();
  const open: OpenHeading[] = [];
  for (const passage of passagesOf(tree.children, isJapanese(text))) {
    const { node } = passage;
    if (node.type !== 'heading') {
      for (const rule of rulesOfPassage(passage, open.at(-1)?.frame ?? {})) {
        found.rules.push({ ...rule, id: uniqueId(rule.id), file: path });
      }
      continue;
    }
    const { line, offset: start = 0 } = node.position?.start ?? { line: 1 };
    while ((open.at(-1)?.depth ?? 0) >= node.depth) {
      const section = open.pop()?.section;
      if (section) section.end = start;
    }
    const tier = tierNamed(passage.prose, { start: 0, end: passage.prose.text.length });
    const section = tier && { tier, line, depth: node.depth, start, end: text.length };
    if (section) found.sections.push(section);
    open.push({ depth: node.depth, section, frame: frameOf(passage, open.at(-1)?.frame ?? {}, tier) });
  }
  return found;
}

function frameOf({ prose }: Passage, outer: Frame, tier: Tier | undefined): Frame {
  const opened = frameOpenedBy(prose, { start: 0, end: prose.text.length });
  return opened ? { ...opened, underTierHeading: tier !== undefined } : outer;
}
