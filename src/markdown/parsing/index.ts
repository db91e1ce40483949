import type { Root, Yaml } from 'mdast';
import { blocksOf } from './blocks.ts';
import { definedIn } from './links.ts';
import { Source } from './source.ts';
import { syntaxOf } from './syntax.ts';

const FRONT_MATTER = /^---[ \t]*\n(?:([^]*?)\n)??---[ \t]*(?=\n|$)/;

/**
 * The tree that remark gives, less some fields that nothing reads, from Lezer's parser, which is several times as
 * fast. A test compares the two.
 */
export function parseMarkdown(text: string): Root {
  const source = new Source(text);
  const [frontMatter = '', yaml = ''] = FRONT_MATTER.exec(source.text) ?? [];
  // Blank lines in place of the front matter keep every offset.
  const syntax = syntaxOf(frontMatter.replace(/[^\n]/g, ' ') + source.text.slice(frontMatter.length));
  const opening: Yaml[] = frontMatter
    ? [{ type: 'yaml', value: yaml, position: source.position({ from: 0, to: frontMatter.length }) }]
    : [];
  const blocks = blocksOf(syntax, { source, defined: new Set(definedIn(syntax, source)) });
  const position = source.position({ from: 0, to: source.text.length });
  return { type: 'root', children: [...opening, ...blocks], position };
}
