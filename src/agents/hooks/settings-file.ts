import { parse, type JSONPath, type ParseError } from 'jsonc-parser';
import { AGENT_NAMES } from '../../model/agent-id.ts';
import { isJsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import { manifestValue } from '../../repo/manifest.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { decodeText, positionAt, type DecodedText } from '../../repo/text.ts';
import { nodeAt } from './json-edit.ts';
import type { Place, Setup, Switch } from './protocol.ts';
import { readSettings, type SettingsFormat } from './settings-entries.ts';

export const NO_HOOKS: Setup = { hooks: [], faults: [] };

export function mergeSetups(setups: readonly Setup[]): Setup {
  return { hooks: setups.flatMap(({ hooks }) => hooks), faults: setups.flatMap(({ faults }) => faults) };
}

/** The hooks in a JSON settings file. A git-ignored one counts, since it does on this machine. */
export function readSettingsFile(
  snapshot: Snapshot,
  file: string,
  directory: string,
  format: SettingsFormat,
): Setup {
  const bytes = snapshot.localBytes(file);
  if (!bytes) return NO_HOOKS;
  const decoded = decodeText(bytes);
  const { text } = decoded;
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { disallowComments: !format.allowsComments });
  const settings = isJsonObject(value) ? value : {};
  const setup = readSettings({
    file,
    directory,
    settings,
    format,
    placeOf: (path) => placeOfKey(file, text, path),
  });
  if (!/hooks/i.test(text)) return errors[0] ? NO_HOOKS : setup;

  const unreadable = whyUnreadable(decoded, errors[0], format);
  if (!unreadable) return setup;
  const { offset, cause, problem, fix } = unreadable;
  const { hooks } = setup;
  const message = `${code(file)} ${problem}, so ${AGENT_NAMES[format.agent]} runs none of its hooks.`;
  return { hooks, faults: [{ file, ...positionAt(text, offset), cause, message, fix, fatal: true, hooks }] };
}

/** Claude Code, which does read a byte-order mark, knows only the little-endian UTF-16 that Windows writes. */
export function isMisencoded({ encoding }: DecodedText, needsPlainUtf8 = false): boolean {
  return needsPlainUtf8 ? encoding !== 'utf-8' : encoding === 'utf-16be';
}

/** `setup`, with a fault for each of these files that turns its hooks off. */
export function unlessSwitchedOff(
  setup: Setup,
  snapshot: Snapshot,
  files: readonly string[],
  { keys, off }: Switch,
): Setup {
  const { hooks } = setup;
  if (hooks.length === 0) return setup;
  const faults = files
    .filter((file) => manifestValue(snapshot, file, ...keys) === off)
    .map((file) => ({
      ...placeOfKey(file, snapshot.text(file) ?? '', [...keys]),
      cause: 'switched-off',
      message: `${code(keys.join('.'))} in ${code(file)} switches every hook off.`,
      fix: 'Remove that setting.',
      fatal: true,
      hooks,
    }));
  return { hooks, faults: [...setup.faults, ...faults] };
}

function placeOfKey(file: string, text: string, path: JSONPath): Place {
  if (file.endsWith('.toml')) {
    const assignment = new RegExp(`\\b${String(path.at(-1))}\\s*=`);
    return { file, ...positionAt(text, assignment.exec(text)?.index ?? 0) };
  }
  const node = nodeAt(text, path);
  const start = node?.parent?.type === 'property' ? node.parent : node;
  return { file, ...positionAt(text, start?.offset ?? 0) };
}

function whyUnreadable(decoded: DecodedText, error: ParseError | undefined, format: SettingsFormat) {
  if (isMisencoded(decoded, format.needsPlainUtf8)) {
    const fix = 'Save it as UTF-8 without a byte-order mark.';
    return { offset: 0, cause: 'encoding', problem: 'is not plain UTF-8', fix };
  }
  if (!error) return undefined;
  const { offset } = error;
  return /^\/[/*]/.test(decoded.text.slice(offset))
    ? { offset, cause: 'invalid-json', problem: 'has a comment', fix: 'Remove the comment.' }
    : { offset, cause: 'invalid-json', problem: 'is not valid JSON', fix: 'Correct the JSON at this place.' };
}
