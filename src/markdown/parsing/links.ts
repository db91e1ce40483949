import type { Definition, Resource } from 'mdast';
import { decodeString } from 'micromark-util-decode-string';
import { normalizeIdentifier } from 'micromark-util-normalize-identifier';
import type { Source } from './source.ts';
import { childNamed, type Syntax } from './syntax.ts';

/** Where a link, an image or a definition points. */
export function resourceOf(node: Syntax, source: Source): Resource {
  const [url, title] = ['URL', 'LinkTitle'].map((name) => childNamed(node, name));
  return {
    url: url ? decodeString(source.slice(url).replace(/^<(.*)>$/, '$1')) : '',
    title: title ? decodeString(source.slice(title).slice(1, -1)) : null,
  };
}

export function definitionOf(node: Syntax, source: Source): Definition {
  const label = childNamed(node, 'LinkLabel') ?? node;
  return { type: 'definition', identifier: identifierOf(source.slice(label)), ...resourceOf(node, source) };
}

/** The identifiers of a document's definitions. Brackets are a link only when they hold one of these. */
export function definedIn(node: Syntax, source: Source): string[] {
  if (node.name === 'LinkReference') return [definitionOf(node, source).identifier];
  const holdsBlocks = /^(Document|Blockquote|ListItem|\w+List)$/.test(node.name);
  return holdsBlocks ? node.children.flatMap((child) => definedIn(child, source)) : [];
}

/** Of a label with its brackets. */
export function identifierOf(label: string): string {
  return normalizeIdentifier(label.slice(label.indexOf('[') + 1, -1)).toLowerCase();
}
