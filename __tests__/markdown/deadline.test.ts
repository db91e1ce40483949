import { jest } from '@jest/globals';
import { inTime } from '../../src/markdown/deadline.ts';

/** Too long to go without a deadline. */
const TEXT = 'a'.repeat(33 * 1024);

test('gives the result of work that ends', () => {
  expect(inTime(TEXT, () => 'done')).toBe('done');
});

test('does not take a fault for a timeout', () => {
  expect(() => inTime(TEXT, () => JSON.parse('{'))).toThrow(/JSON/);
});

test('tries again when the time went by without the processor', () => {
  const work = jest
    .fn(() => 'done')
    .mockImplementationOnce(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000));
  expect(inTime(TEXT, work)).toBe('done');
  expect(work).toHaveBeenCalledTimes(2);
});
