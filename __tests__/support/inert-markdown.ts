import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visitParents } from 'unist-util-visit-parents';

const OUR_HTML = /^(<!-- agents-init[^<>]* -->|<details><summary>[^<>]*<\/summary>|<\/details>|<br>)$/;
const GITHUB_LINKS = /(^|\W)@[a-z\d]|#\d|\bGH-\d|:\/\/|\bwww\./i;

/** Whatever GitHub would act on in `markdown`, apart from our own HTML and links that start with `ownUrl`. */
export function activePartsOf(markdown: string, ownUrl = '\0'): string[] {
  const active: string[] = [];
  visitParents(unified().use(remarkParse).use(remarkGfm).parse(markdown), (node) => {
    if (node.type === 'text' && GITHUB_LINKS.test(node.value)) active.push(node.value);
    if (node.type === 'html' && !OUR_HTML.test(node.value)) active.push(node.value);
    if (node.type === 'link' && !node.url.startsWith(ownUrl)) active.push(node.url);
    if (/image|Reference|definition|^code$|emphasis|delete/i.test(node.type)) active.push(node.type);
  });
  return active;
}
