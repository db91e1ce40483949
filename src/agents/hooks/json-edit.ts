// Edits by source offset. Removing what was appended gives back the same bytes, which jsonc-parser's
// own `modify` does not: it reformats the lines around an edit.
import {
  applyEdits,
  findNodeAtLocation,
  parse,
  parseTree,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { formatJson, isJsonObject, type JsonObject } from '../../model/json.ts';
import { lineEndOf } from '../../repo/text.ts';

/** An item of an array has the empty key. */
type Child = [key: string, value: unknown];

/** Without `settings`, the text is no JSON object and is not safe to edit. */
export function parseSettings(text: string): { settings?: JsonObject; errorOffset: number } {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const errorOffset = errors[0]?.offset ?? 0;
  return errors.length === 0 && isJsonObject(value) ? { settings: value, errorOffset } : { errorOffset };
}

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree && findNodeAtLocation(tree, path);
}

export function indentationOf(text: string): string | undefined {
  return /^[ \t]+(?=")/m.exec(text)?.[0];
}

/** The line on which the value at `path` starts. */
export function lineAt(text: string, path: JSONPath): string {
  const start = text.lastIndexOf('\n', nodeAt(text, path)?.offset ?? 0) + 1;
  return /.*/.exec(text.slice(start))?.[0] ?? '';
}

/** Adds `value` to the end of the array at `path`, creating what is missing on the way. */
export function appendItem(text: string, path: string[], value: unknown, indent: string): string {
  const array = nodeAt(text, path);
  if (!array) return addProperty(text, path, [value], indent);
  return appendChild(text, array, ['', value], indent);
}

/** Adds the property at `path`, which must be absent, creating what is missing on the way. */
export function addProperty(text: string, path: string[], value: unknown, indent: string): string {
  const key = path.at(-1) ?? '';
  const parent = nodeAt(text, path.slice(0, -1));
  if (!parent) return addProperty(text, path.slice(0, -1), { [key]: value }, indent);
  return appendChild(text, parent, [key, value], indent);
}

export function replaceValue(text: string, path: JSONPath, value: unknown, indent: string): string {
  const node = nodeAt(text, path);
  if (!node) return text;
  const margin = marginAt(text, node.offset);
  const key = node.parent?.type === 'property' ? String(path.at(-1)) : '';
  const lines = layOut([key, value], Math.max(depthOf(margin, indent) - 1, 0), indent);
  const content = lines
    .join(lineEndOf(text) + margin)
    .slice(key === '' ? 0 : `${JSON.stringify(key)}: `.length);
  return applyEdits(text, [{ offset: node.offset, length: node.length, content }]);
}

/** Removes the value at `path`, and each array or object around it that held nothing else, down to the first `kept` keys. */
export function removeValue(text: string, path: JSONPath, kept = 0): string {
  const value = nodeAt(text, path);
  const child = value?.parent?.type === 'property' ? value.parent : value;
  const container = child?.parent;
  if (!child || !container?.children) return text;

  const previous = container.children[container.children.indexOf(child) - 1];
  const isLast = container.children.at(-1) === child;
  const ownComma = commaAfter(text, child);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const start = text.slice(0, child.offset).trimEnd().length;
  const removed = applyEdits(text, [
    { offset: start, length: endOf(child) - start, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ]);
  const inside = removed.slice(container.offset + 1, endOf(container) - 1 - (text.length - removed.length));
  if (previous || !isLast || inside.trim() !== '') return removed;
  if (path.length > kept + 1) return removeValue(text, path.slice(0, -1), kept);
  const content = container.type === 'array' ? '[]' : '{}';
  return applyEdits(text, [{ offset: container.offset, length: container.length, content }]);
}

function appendChild(text: string, container: Node, child: Child, indent: string): string {
  const margin = marginAt(text, container.offset);
  const lines = layOut(child, depthOf(margin, indent), indent);
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const isOneLine = !/[\r\n]/.test(text.slice(container.offset, close));
  const outerLine = lineEndOf(text) + margin;
  const newLine = last && isOneLine ? ' ' : outerLine + indent;
  const content = lines.map((line) => newLine + (last && isOneLine ? line.trim() : line)).join('');

  if (!last) return text.slice(0, at) + content + outerLine + text.slice(close);
  if (commaAfter(text, last) !== undefined) return `${text.slice(0, at)}${content},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${content}${text.slice(at)}`;
}

/** The child's lines, without a margin. They are laid out at their real depth, which decides whether a list fits on a line. */
function layOut([key, value]: Child, depth: number, indent: string): string[] {
  let nested: object = { [key]: value };
  for (let level = 0; level < depth; level++) nested = { nested };
  const lines = formatJson(nested, indent)
    .split('\n')
    .slice(depth + 1, -depth - 2);
  return lines.map((line) => line.slice(indent.length * (depth + 1)).replace(/^"": /, ''));
}

function commaAfter(text: string, node: Node): number | undefined {
  const rest = text.slice(endOf(node));
  const gap = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(rest)?.[0].length ?? 0;
  return rest[gap] === ',' ? endOf(node) + gap : undefined;
}

function depthOf(margin: string, indent: string): number {
  return Math.floor(margin.length / indent.length);
}

function marginAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function endOf(node: Node): number {
  return node.offset + node.length;
}
