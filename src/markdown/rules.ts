import type { Rule, Tier } from '../model/rule.ts';
import type { Document } from './document.ts';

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

export const readRules: (document: Document) => DocumentRules = () => ({ rules: [], sections: [] });
