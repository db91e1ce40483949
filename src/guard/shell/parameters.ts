import type { ParameterExpansionPart, ParameterOperation, Word } from 'unbash';
import { isKnown, UNKNOWN } from '../unknown.ts';
import { globMatcher, isGlob, unescapeGlob } from './glob.ts';
import type { Scope } from './scope.ts';

/** How the words inside `${…}` are expanded. */
interface InnerWords {
  text(word: Word): string;
  pattern(word: Word): string;
}

/** Trimming tries each cut in turn, which suits paths and not documents. */
const MAX_TRIMMED_LENGTH = 1000;

/** The elements of `${name…}`. */
export function expandParameter(
  part: ParameterExpansionPart,
  scope: Scope,
  inner: InnerWords,
): readonly string[] {
  if (part.prefix) return [UNKNOWN];
  const elements = select(scope.lookUp(part.parameter), part, inner);
  const { operation } = part;
  if (operation?.type === 'Slice' && isWholeList(part))
    return sliceList(elements, Number(inner.text(operation.offset)) - (part.index ? 0 : 1), operation.length);
  return operation ? elements.map((value) => apply(operation, value, inner)) : elements;
}

function isWholeList({ index, parameter }: ParameterExpansionPart): boolean {
  return /^[@*]$/.test(index?.text ?? parameter);
}

/** `${@:2}` and `${files[@]:1}`. */
function sliceList(elements: readonly string[], start: number, length: Word | undefined): readonly string[] {
  return start >= 0 && length === undefined ? elements.slice(start) : [UNKNOWN];
}

function select(
  elements: readonly string[],
  part: ParameterExpansionPart,
  inner: InnerWords,
): readonly string[] {
  if (isWholeList(part)) return elements;
  const index = part.index ? Number(inner.text(part.index)) : 0;
  return [Number.isInteger(index) ? (elements.at(index) ?? '') : UNKNOWN];
}

function apply(operation: ParameterOperation, value: string, inner: InnerWords): string {
  if (operation.type === 'Default') {
    // A variable that the call has not set is most likely unset, or the default would not be there.
    const isUnset = value === '' || value === UNKNOWN;
    if (operation.operator.endsWith('?')) return value;
    if (operation.operator.endsWith('+')) return isUnset ? value : inner.text(operation.operand);
    return isUnset ? inner.text(operation.operand) : value;
  }
  if (!isKnown(value) || value.length > MAX_TRIMMED_LENGTH) return UNKNOWN;
  if (operation.type === 'Remove') return trim(value, operation.operator, inner.pattern(operation.operand));
  if (operation.type === 'Slice')
    return slice(value, inner.text(operation.offset), operation.length && inner.text(operation.length));
  if (operation.operator === ',,') return value.toLowerCase();
  if (operation.operator === '^^') return value.toUpperCase();
  if (operation.type !== 'Replace') return UNKNOWN;
  return replace(
    value,
    operation.operator,
    inner.pattern(operation.pattern),
    inner.text(operation.replacement),
  );
}

function slice(value: string, offset: string, length = String(value.length)): string {
  if (Number.isNaN(Number(offset) + Number(length))) return UNKNOWN;
  return value.slice(Number(offset)).slice(0, Number(length));
}

function trim(value: string, operator: '#' | '##' | '%' | '%%', pattern: string): string {
  const matches = globMatcher(pattern);
  const cuts = Array.from({ length: value.length + 1 }, (_, index) => index);
  if (operator === '##' || operator === '%') cuts.reverse();
  if (operator.startsWith('#')) return value.slice(cuts.find((cut) => matches(value.slice(0, cut))));
  return value.slice(
    0,
    cuts.find((cut) => matches(value.slice(cut))),
  );
}

function replace(value: string, operator: string, pattern: string, replacement: string): string {
  if (operator === '/#' || operator === '/%') {
    const rest = trim(value, operator === '/#' ? '##' : '%%', pattern);
    if (rest === value) return value;
    return operator === '/#' ? replacement + rest : rest + replacement;
  }
  if (isGlob(pattern)) return UNKNOWN;
  const search = unescapeGlob(pattern);
  return operator === '//'
    ? value.replaceAll(search, () => replacement)
    : value.replace(search, () => replacement);
}
