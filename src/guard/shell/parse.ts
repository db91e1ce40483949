import { forEachChild, parse, type ParsedScript, type SyntaxNode } from 'unbash';
import { nestedTooDeeply, withinLength } from '../limits.ts';

/** A script with a syntax error is judged as far as it can be read, since a shell runs the lines before the error. */
export function parseScript(source: string): ParsedScript {
  return parse(withinLength(source));
}

export function refuseIfCutShort(script: ParsedScript): void {
  if (script.errors?.some(({ message }) => message.includes('nesting'))) throw nestedTooDeeply();
}

/** The words of each simple command in `script`, in order, with quotes removed and nothing expanded. */
export function splitCommands(script: string): string[][] {
  const commands: string[][] = [];
  const visit = (node: SyntaxNode) => {
    if (node.type === 'Command' && node.name) {
      commands.push([node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text)));
    }
    forEachChild(node, visit);
  };
  visit(parse(script));
  return commands;
}
