import { forEachChild, type ParsedScript, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { CHARACTERS_PER_STEP, MAX_SCRIPT_LENGTH, withinLength } from '../limits.ts';
import { UNKNOWN, UNKNOWN_OUTPUT } from '../unknown.ts';
import { asText, calculate } from './arithmetic.ts';
import { expandFirstBraces } from './braces.ts';
import { escapeGlob, expandGlob, isGlob, unescapeGlob } from './glob.ts';
import { expandParameter } from './parameters.ts';
import type { Scope } from './scope.ts';

/** `split` text is cut at white space and then matched against files, as an unquoted `$x` is. */
interface Piece {
  text: string;
  treatment: 'literal' | 'glob' | 'split' | 'separator';
}

/** The arguments that a word becomes: braces, variables, splitting and globs. */
export function expandWord(word: Word, scope: Scope): string[] {
  if (!word.parts) return [expandText(word, scope)];
  const alternatives = expandFirstBraces(word);
  if (alternatives) {
    scope.trace.step(alternatives.length);
    return alternatives.flatMap((alternative) => expandWord(alternative, scope));
  }
  return splitFields(piecesOf(word, scope)).flatMap((pattern) => {
    const matches = isGlob(pattern) ? expandGlob(scope.process, pattern) : [];
    return matches.length > 0 ? matches : [unescapeGlob(pattern)];
  });
}

/** A word as one string, as in an assignment. */
export function expandText(word: Word, scope: Scope): string {
  return joinPieces(piecesOf(word, scope));
}

export function expandPattern(word: Word, scope: Scope): string {
  return piecesOf(word, scope).map(patternOf).join('');
}

export function expandHereDocument(parts: readonly WordPart[], scope: Scope): string {
  return joinPieces(parts.flatMap((part) => piecesOfPart(part, scope, true)));
}

/** Runs the commands inside syntax whose own value is not worked out, such as arithmetic. */
export function runSubstitutionsIn(node: SyntaxNode, scope: Scope): void {
  forEachChild(node, (child) => {
    if (child.type === 'Script') scope.run(child, scope.fork());
    else runSubstitutionsIn(child, scope);
  });
}

function piecesOf(word: Word, scope: Scope): Piece[] {
  const pieces = word.parts?.flatMap((part) => piecesOfPart(part, scope, false)) ?? [literal(word.value)];
  scope.trace.step(pieces.reduce((length, { text }) => length + text.length, 0) / CHARACTERS_PER_STEP);
  const [first, ...rest] = pieces;
  if (!first || !/^~(\/|$)/.test(word.text)) return pieces;
  return [literal(scope.lookUp('HOME').join('') + first.text.slice(1)), ...rest];
}

function piecesOfPart(part: WordPart, scope: Scope, quoted: boolean): Piece[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [literal(part.value)];
    case 'Glob':
    case 'ExtendedGlob':
      return [{ text: part.text, treatment: 'glob' }];
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.length === 0
        ? [literal('')]
        : part.parts.flatMap((child) => piecesOfPart(child, scope, true));
    case 'SimpleExpansion': {
      const elements = scope.lookUp(part.text.slice(1));
      return expanded(/[@*]/.test(part.text) ? elements : [elements[0] ?? ''], quoted);
    }
    case 'ParameterExpansion': {
      const inner = {
        text: (word: Word) => expandText(word, scope),
        pattern: (word: Word) => expandPattern(word, scope),
      };
      return expanded(expandParameter(part, scope, inner), quoted);
    }
    case 'CommandExpansion': {
      const text = outputOf(part.script, scope)();
      return expanded([text.length > MAX_SCRIPT_LENGTH ? UNKNOWN : text.replace(/(?<!\n)\n+$/, '')], quoted);
    }
    case 'ProcessSubstitution':
      return [literal(pipeFor(part.script, scope))];
    case 'BraceExpansion':
      return [literal(part.text)];
    case 'ArithmeticExpansion':
      runSubstitutionsIn(part, scope);
      return [literal(asText(calculate(part.expression, scope)))];
  }
}

function outputOf(script: ParsedScript | undefined, scope: Scope) {
  return (script && scope.run(script, scope.fork()).output) ?? UNKNOWN_OUTPUT;
}

/** `<(…)` is a file that holds the command's output. */
function pipeFor(script: ParsedScript | undefined, scope: Scope): string {
  const path = `/dev/pipe-${script?.pos ?? 0}`;
  scope.trace.files.write(path, outputOf(script, scope));
  return path;
}

function literal(text: string): Piece {
  return { text, treatment: 'literal' };
}

function expanded(elements: readonly string[], quoted: boolean): Piece[] {
  return elements.flatMap((text, index): Piece[] => {
    const piece: Piece = { text, treatment: quoted ? 'literal' : 'split' };
    return index === 0 ? [piece] : [{ text: ' ', treatment: 'separator' }, piece];
  });
}

function joinPieces(pieces: readonly Piece[]): string {
  return withinLength(pieces.map(({ text }) => text).join(''));
}

function patternOf({ text, treatment }: Piece): string {
  return treatment === 'literal' ? escapeGlob(text) : text.replaceAll('\\', '\\\\');
}

/** Each field is a glob pattern, with its quoted characters escaped. */
function splitFields(pieces: readonly Piece[]): string[] {
  const fields: string[] = [];
  let current: string | undefined;
  for (const piece of pieces) {
    const isSplit = piece.treatment === 'split' || piece.treatment === 'separator';
    const chunks = isSplit ? patternOf(piece).split(/[ \t\n]+/) : [patternOf(piece)];
    for (const [index, chunk] of chunks.entries()) {
      if (index > 0 && current !== undefined) fields.push(current);
      if (index > 0) current = undefined;
      if (chunk !== '' || !isSplit) current = withinLength((current ?? '') + chunk);
    }
  }
  return current === undefined ? fields : [...fields, current];
}
