// Tests are decided where their answer is plain, so that a branch which cannot run blocks nothing.
import type { TestExpression } from 'unbash';
import { rowFor, type Table } from '../table.ts';
import type { Process } from '../trace/process.ts';
import { combine, isKnown, not, type Truth } from '../unknown.ts';
import { globMatcher } from './glob.ts';
import { toRegExp } from './posix-regex.ts';
import type { Scope } from './scope.ts';
import { expandPattern, expandText } from './words.ts';

const FILE_TESTS: Table<(process: Process, path: string) => Truth> = {
  '-e -r -w': () => true,
  '-f': (process, path) => process.kind(path) === 'file',
  '-d': (process, path) => process.kind(path) === 'directory',
  '-L -h': (process, path) => process.trace.files.kind(process.resolve(path, true)) === 'link',
  '-s'(process, path) {
    const content = process.peek(path)();
    return isKnown(content) ? content !== '' : undefined;
  },
};

export function matchesCase(text: string, pattern: string): Truth {
  if (pattern === '*') return true;
  return isKnown(text + pattern) ? globMatcher(pattern)(text) : undefined;
}

/** `test` and `[`, without the closing bracket. */
export function testArguments(process: Process, args: readonly string[]): Truth {
  const [first = '', second = '', third = ''] = args;
  if (first === '!') return not(testArguments(process, args.slice(1)));
  if (args.length === 2) return testUnary(process, first, second);
  if (args.length !== 3 || !isKnown(first + third) || !/^(=|==|!=)$/.test(second)) return undefined;
  return (first === third) === (second !== '!=');
}

/** `[[ … ]]`. */
export function testExpression(node: TestExpression, scope: Scope): Truth {
  switch (node.type) {
    case 'TestUnary':
      return testUnary(scope.process, node.operator, expandText(node.operand, scope));
    case 'TestBinary':
      return testBinary(node, scope);
    case 'TestLogical':
      return combine(
        node.operator,
        node.operands.map((operand) => testExpression(operand, scope)),
      );
    case 'TestNot':
      return node.negations.reduce(not, testExpression(node.operand, scope));
    case 'TestGroup':
      return testExpression(node.expression, scope);
  }
}

function testBinary(
  { left, operator, right }: Extract<TestExpression, { type: 'TestBinary' }>,
  scope: Scope,
): Truth {
  const [text, pattern] = [expandText(left, scope), expandPattern(right, scope)];
  if (operator === '=~') return isKnown(text) ? regexOf(right.text, pattern)?.test(text) : undefined;
  if (operator === '!=') return not(matchesCase(text, pattern));
  return operator === '=' || operator === '==' ? matchesCase(text, pattern) : undefined;
}

/** Quotes and variables change what a regular expression means, so with them only plain text is understood. */
function regexOf(written: string, expanded: string): RegExp | undefined {
  if (!/["']|\$[\w{(]/.test(written)) return toRegExp(written, 'extended');
  return /^[\w/ .-]+$/.test(expanded) ? toRegExp(expanded, 'fixed') : undefined;
}

function testUnary(process: Process, operator: string, operand: string): Truth {
  if (!isKnown(operand)) return undefined;
  if (operator === '-z' || operator === '-n') return (operand === '') === (operator === '-z');
  const test = rowFor(FILE_TESTS, operator);
  if (test && process.kind(operand)) return test(process, operand);
  return test && process.isSurelyAbsent(operand) ? false : undefined;
}
