// Tests are decided where their answer is plain, so that a branch which cannot run blocks nothing.
import type { TestExpression } from 'unbash';
import { rowFor, type Table } from '../programs/table.ts';
import type { Process } from '../trace/process.ts';
import { isKnown } from '../unknown.ts';
import type { Kind } from '../world/world.ts';
import { globMatcher } from './glob.ts';
import type { Scope } from './scope.ts';
import { expandPattern, expandText } from './words.ts';

/** Undefined when it cannot be known. */
type Truth = boolean | undefined;

const FILE_TESTS: Table<readonly Kind[]> = {
  '-e': ['file', 'directory'],
  '-f': ['file'],
  '-d': ['directory'],
};

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function combine(operator: '&&' | '||', truths: readonly Truth[]): Truth {
  const decisive = operator === '||';
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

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
    case 'TestBinary': {
      const equal = matchesCase(expandText(node.left, scope), expandPattern(node.right, scope));
      if (node.operator === '!=') return not(equal);
      return node.operator === '=' || node.operator === '==' ? equal : undefined;
    }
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

function testUnary(process: Process, operator: string, operand: string): Truth {
  if (!isKnown(operand)) return undefined;
  if (operator === '-z' || operator === '-n') return (operand === '') === (operator === '-z');
  const kinds = rowFor(FILE_TESTS, operator);
  if (!kinds || !isKnown(process.resolve(operand))) return undefined;
  const kind = process.kind(operand);
  return kind || !process.trace.hasBlindSpot ? kind !== undefined && kinds.includes(kind) : undefined;
}
