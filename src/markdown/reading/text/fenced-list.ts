// A code block that is nothing but a list of commands or paths.
import type { Code, List, ListItem } from 'mdast';
import { isKnownCommand } from '../names/commands.ts';
import { looksLikePath } from '../names/paths.ts';

const PLAIN_LANGUAGE = /^(|sh|bash|zsh|shell|console|te?xt|plain(text)?|gitignore)$/i;
const MOST_LINES = 40;
/** A remark after the name, and a prompt or cross before it. */
const REMARK = /\s+(?:#|[—←]|-+ ).*|\s{2,}.*|^\s*[$❌]\s*/gu;
/** The block also shows the right way, or says when its lines hold. */
const MIXED =
  /[✅✓✔→]|\b(good|correct|right|ok|fine|safe|instead|use|do|allowed|except|unless|only|if|when)\b|正确|正確|正しい|推[荐薦奨]|代わり/iu;

/** The block as a list of code spans. Undefined when a line is anything else, since it is then a sample. */
export function listInFence({ lang, value, position }: Code): List | undefined {
  const lines = value.split('\n');
  if (!position || !PLAIN_LANGUAGE.test(lang ?? '') || lines.length > MOST_LINES || MIXED.test(value))
    return undefined;
  const names = lines.map((line) => (/^\s*#/.test(line) ? '' : line.replace(REMARK, '').trim()));
  if (!names.every(isName)) return undefined;
  const children = names.flatMap((name, index) =>
    name ? itemOf(name, position.start.line + 1 + index) : [],
  );
  return { type: 'list', children };
}

function isName(text: string): boolean {
  if (text.includes(' ')) return isKnownCommand(text) && !/[|&;\\"']|^cd /.test(text);
  return text === '' || looksLikePath(text);
}

function itemOf(name: string, line: number): ListItem {
  const position = { start: { line, column: 1 }, end: { line, column: 1 + name.length } };
  const children = [{ type: 'inlineCode', value: name, position } as const];
  return { type: 'listItem', children: [{ type: 'paragraph', children, position }] };
}
