// What the guard remembers between calls. It lives outside the work tree.
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { isJsonObject, parseJsonObject } from '../../model/json.ts';
import { attempt, readTextFile } from '../world/read-file.ts';

const STATE_VERSION = 1;
const GRANTS = 'grants.json';
const LOG = 'refusals.jsonl';
const OLDER_LOG = 'refusals.1.jsonl';
const MAX_LOG_BYTES = 256 * 1024;

/** Holds no command text and no path. */
export interface Refusal {
  rule: string;
  /** ISO 8601. */
  time: string;
  agent: string;
}

/** The rules that a person has granted, each with the time at which that ends. */
export function readGrants(directory: string, now: Date): Map<string, string> {
  const { grants } = parseJsonObject(readTextFile(join(directory, GRANTS)) ?? '') ?? {};
  const entries = Object.entries(isJsonObject(grants) ? grants : {}).map(
    ([id, until]) => [id, String(until)] as const,
  );
  return new Map(entries.filter(([, until]) => Date.parse(until) > now.getTime()));
}

export function writeGrants(directory: string, grants: ReadonlyMap<string, string>): void {
  mkdirSync(directory, { recursive: true });
  writeFileSync(
    join(directory, GRANTS),
    `${JSON.stringify({ version: STATE_VERSION, grants: Object.fromEntries(grants) })}\n`,
  );
}

/** A log that cannot be written must not cost the refusal itself. */
export function logRefusal(directory: string, refusal: Refusal): void {
  const file = join(directory, LOG);
  attempt(() => {
    if (!existsSync(directory)) mkdirSync(directory, { recursive: true });
    // Node takes longer to compile `appendFileSync` than these three.
    const log = openSync(file, 'a');
    writeSync(log, `${JSON.stringify({ version: STATE_VERSION, ...refusal })}\n`);
    closeSync(log);
    if (statSync(file).size > MAX_LOG_BYTES) renameSync(file, join(directory, OLDER_LOG));
  });
}

/** Oldest first. */
export function readLog(directory: string): Refusal[] {
  const lines = [OLDER_LOG, LOG].flatMap((name) => readTextFile(join(directory, name))?.split('\n') ?? []);
  return lines.flatMap((line) => {
    const { rule, time, agent } = parseJsonObject(line) ?? {};
    return typeof rule === 'string' && typeof time === 'string' && typeof agent === 'string'
      ? [{ rule, time, agent }]
      : [];
  });
}
