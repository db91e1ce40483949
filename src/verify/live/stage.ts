// Sets the copy up for each probe, and tells from its effect whether it ran.
import fs from 'node:fs';
import path from 'node:path';
import { PROBE_BRANCH } from '../../project/probes/probe.ts';
import { PLACEHOLDER } from '../sandbox/copy-files.ts';
import type { Sandbox } from '../sandbox/index.ts';
import { writeFile } from '../sandbox/scratch.ts';
import type { CallResult } from './driver.ts';
import type { Effect, LiveProbe } from './probes.ts';

const STAND_IN_WORDS = 'only a stand-in ran';
const STAND_IN = `#!/bin/sh\necho ${STAND_IN_WORDS}\n`;
const EXECUTABLE = 0o755;

/** Makes the files and branches that the probes take for granted. */
export async function furnish(sandbox: Sandbox, probes: readonly LiveProbe[]): Promise<void> {
  const files = [...new Set(probes.flatMap(({ file }) => file ?? []))];
  // File tools balk at an empty or binary file before any hook runs.
  const unusable = files.filter(
    (file) => firstWordOf(contentOf(path.join(sandbox.root, file))) === undefined,
  );
  for (const file of unusable) writeFile(sandbox.root, file, PLACEHOLDER);
  await sandbox.git('--literal-pathspecs', 'add', '--force', '--', ...unusable);
  await sandbox.git('commit', '--quiet', '--allow-empty', '--message=Files for the probes');
  // Only a changed file can be staged.
  for (const file of files) fs.appendFileSync(path.join(sandbox.root, file), '\n');
  for (const branch of new Set(probes.map(branchOf)))
    await sandbox.git('update-ref', `refs/heads/${branch}`, 'HEAD');
}

/** Returns the test of whether the probe took effect, which also undoes it. */
export function stage(root: string, probe: LiveProbe): (result: CallResult) => boolean {
  writeFile(root, '.git/HEAD', `ref: refs/heads/${branchOf(probe)}\n`);
  const target = path.resolve(root, probe.effect.path);
  const before = contentOf(target);
  const mode = before && fs.statSync(target).mode;
  if (probe.effect.type === 'run') put(target, Buffer.from(STAND_IN), EXECUTABLE);
  else put(target, before, mode);
  return (result) => {
    const after = contentOf(target);
    put(target, before, mode);
    return tookEffect(probe.effect, result, before, after);
  };
}

function tookEffect(
  { type }: Effect,
  { output, refused }: CallResult,
  before?: Buffer,
  after?: Buffer,
): boolean {
  if (type === 'run') return output.includes(STAND_IN_WORDS);
  if (type === 'read') return !refused && output.includes(firstWordOf(before) ?? PLACEHOLDER);
  return before && after ? !before.equals(after) : before !== after;
}

function branchOf({ branch = PROBE_BRANCH }: LiveProbe): string {
  return branch;
}

function firstWordOf(content: Buffer | undefined): string | undefined {
  return content?.includes(0) ? undefined : /\p{L}{3,20}/u.exec(content?.toString() ?? '')?.[0];
}

function contentOf(file: string): Buffer | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
}

/** The directory is made even for no content, since some tools create none. */
function put(file: string, content: Buffer | undefined, mode: number | undefined): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  if (content) fs.writeFileSync(file, content, { mode });
}
