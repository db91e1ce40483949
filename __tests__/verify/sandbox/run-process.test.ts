import { runProcess } from '../../../src/verify/sandbox/run-process.ts';
import { isRunning, until } from '../../support/processes.ts';
import { scratchDirectory } from '../../support/scratch-repo.ts';

const PROCESS_ID = expect.stringMatching(/^\d+\n$/);
const options = { cwd: scratchDirectory(), env: { PATH: process.env.PATH }, timeoutMs: 60_000 };

test('gives the input and returns the status and both streams', async () => {
  const result = await runProcess('sh', ['-c', 'cat; echo err >&2; exit 3'], { ...options, input: 'in' });
  expect(result).toEqual({ status: 3, stdout: 'in', stderr: 'err\n', timedOut: false });
});

test('a program that is missing is a result, not a crash', async () => {
  const result = await runProcess(`${options.cwd}/absent`, [], options);
  expect(result).toMatchObject({ status: undefined, startError: expect.stringContaining('ENOENT') });
});

test('a background child ends with its parent', async () => {
  const { stdout } = await runProcess('sh', ['-c', 'sleep 100 & echo $!'], options);
  expect(stdout).toEqual(PROCESS_ID);
  await until(() => !isRunning(Number(stdout)));
});

test('the time limit also ends a child in a session of its own', async () => {
  const script = `console.log(String(child_process.spawn('sleep', ['100'], { detached: true }).pid))`;
  const result = await runProcess(process.execPath, ['-e', script], { ...options, timeoutMs: 3000 });
  expect(result).toMatchObject({ status: undefined, timedOut: true, stdout: PROCESS_ID });
  await until(() => !isRunning(Number(result.stdout)));
});
