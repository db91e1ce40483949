// Enough arithmetic for counters. NaN is a number that is not known.
import type { ArithmeticExpression } from 'unbash';
import { UNKNOWN } from '../unknown.ts';
import { Scope } from './scope.ts';

const OPERATORS: Partial<Record<string, (left: number, right: number) => number | boolean>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

/** Assigns as the shell would. Commands inside the expression are the caller's to run. */
export function calculate(node: ArithmeticExpression | undefined, scope: Scope): number {
  switch (node?.type) {
    case 'ArithmeticWord':
      return valueOf(node.value, scope);
    case 'ArithmeticGroup':
      return calculate(node.expression, scope);
    case 'ArithmeticUnary': {
      if (node.operator !== '++' && node.operator !== '--') return NaN;
      const before = calculate(node.operand, scope);
      const after = assign(node.operand, before + (node.operator === '++' ? 1 : -1), scope);
      return node.prefix ? after : before;
    }
    case 'ArithmeticBinary': {
      const [left, right] = [calculate(node.left, scope), calculate(node.right, scope)];
      if (node.operator === '=') return assign(node.left, right, scope);
      const isCompound = /^[-+*/%]=$/.test(node.operator);
      const operate = OPERATORS[isCompound ? node.operator.charAt(0) : node.operator];
      const value = operate && !Number.isNaN(left + right) ? Number(operate(left, right)) : NaN;
      return isCompound ? assign(node.left, value, scope) : value;
    }
    default:
      return NaN;
  }
}

export function asText(value: number): string {
  return Number.isSafeInteger(value) ? String(value) : UNKNOWN;
}

/** A number with a leading zero is octal, and left unknown. */
function valueOf(word: string, scope: Scope): number {
  const name = /^\$?\{?([a-z_]\w*)\}?$/i.exec(word)?.[1];
  const text = name === undefined ? word : scope.lookUp(name).join('');
  return /^(0|-?[1-9]\d*)$/.test(text) ? Number(text) : NaN;
}

function assign(target: ArithmeticExpression, value: number, scope: Scope): number {
  if (target.type === 'ArithmeticWord') scope.variables.set(target.value, [asText(value)]);
  return value;
}
