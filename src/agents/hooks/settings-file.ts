import { parse, type JSONPath, type ParseError } from 'jsonc-parser';
import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { decodeText, positionAt } from '../../repo/text.ts';
import { nodeAt } from './json-edit.ts';
import type { Cause, Fault, Hook, Place, Setup } from './protocol.ts';

/** A fault of a whole file, at one of its keys. */
export interface Flaw extends Cause {
  at: JSONPath;
  /** The agent still runs the file's hooks. */
  harmless?: boolean;
}

export interface SettingsFormat {
  agent: AgentId;
  /** The events that come before a tool call, the usual one first. */
  events: readonly [string, ...string[]];
  /** Handlers must stand in groups that share a matcher. */
  grouped: boolean;
  allowsComments?: boolean;
  /** It cannot read a file that has a byte-order mark. */
  needsPlainUtf8?: boolean;
  flaws?(settings: JsonObject): Flaw[];
  details(handler: JsonObject): Pick<Hook, 'timeoutMs' | 'failClosed'> & Partial<Hook>;
}

interface Source {
  file: string;
  directory: string;
  settings: JsonObject;
  placeOf(path: JSONPath): Place;
}

/** Every agent's name for the event, in any spelling. */
const PRE_TOOL_EVENT = /^(pre|before)[_-]?tool([_-]?(use|call))?$/i;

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
  const { text, encoding } = decodeText(snapshot.localBytes(file) ?? Buffer.alloc(0));
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { disallowComments: !format.allowsComments });
  const placeAt = (offset = 0) => ({ file, ...positionAt(text, offset) });
  const placeOf = (path: JSONPath) => {
    const node = nodeAt(text, path);
    return placeAt((node?.parent?.type === 'property' ? node.parent : node)?.offset);
  };
  const setup = readSettings(
    { file, directory, settings: isJsonObject(value) ? value : {}, placeOf },
    format,
  );
  if (!/hooks/i.test(text)) return errors[0] ? NO_HOOKS : setup;

  const unreadable = (offset: number, cause: string, problem: string, fix: string): Setup => {
    const message = `${code(file)} ${problem}, so ${AGENT_NAMES[format.agent]} runs none of its hooks.`;
    return {
      hooks: setup.hooks,
      faults: [{ ...placeAt(offset), cause, message, fix, fatal: true, hooks: setup.hooks }],
    };
  };
  if (format.needsPlainUtf8 && encoding !== 'utf-8')
    return unreadable(0, 'encoding', 'is not plain UTF-8', 'Save it as UTF-8 without a byte-order mark.');
  if (!errors[0]) return setup;
  const { offset } = errors[0];
  return /^\/[/*]/.test(text.slice(offset))
    ? unreadable(offset, 'invalid-json', 'has a comment', 'Remove the comment.')
    : unreadable(offset, 'invalid-json', 'is not valid JSON', 'Correct the JSON at this place.');
}

/** The hooks in settings that have been parsed already. */
export function readSettings(source: Source, format: SettingsFormat): Setup {
  const lists = isJsonObject(source.settings.hooks) ? source.settings.hooks : {};
  const setup = mergeSetups(format.events.map((event) => readEvent(source, format, event, lists[event])));
  // Without hooks, nothing is lost with the file.
  const hasHooks = Object.keys(lists).length > 0;
  const flaws = (format.flaws?.(source.settings) ?? []).filter(({ harmless }) => hasHooks || harmless);
  const faults = [
    ...flaws.map((flaw) => faultOf(flaw, source, setup.hooks)),
    ...misplacedEvents(source.settings, lists, format).map((flaw) => faultOf(flaw, source, [])),
  ];
  return { hooks: setup.hooks, faults: [...faults, ...setup.faults] };
}

export function numberOr(value: unknown, fallback: number): number {
  return typeof value === 'number' && value > 0 ? value : fallback;
}

function readEvent(source: Source, format: SettingsFormat, event: string, entries: unknown): Setup {
  const misshapen = (at: JSONPath): Setup => {
    const handler = '{ "type": "command", "command": "…" }';
    const flaw = {
      at,
      cause: 'wrong-shape',
      message: `This ${code(event)} entry is not in the shape that ${AGENT_NAMES[format.agent]} reads, so it never runs.`,
      fix: `Write the list as ${code(format.grouped ? `[{ "matcher": "…", "hooks": [${handler}] }]` : `[${handler}]`)}.`,
    };
    return { hooks: [], faults: [faultOf(flaw, source, [])] };
  };
  const readHandler = (handler: unknown, matcher: unknown, at: JSONPath): Setup => {
    if (!isJsonObject(handler) || (matcher !== undefined && typeof matcher !== 'string'))
      return misshapen(at);
    // Prompt and HTTP hooks have no command that could be judged.
    if (handler.type !== undefined && handler.type !== 'command') return NO_HOOKS;
    const { command = handler.command, ...details } = format.details(handler);
    if (typeof command !== 'string') return 'powershell' in handler ? NO_HOOKS : misshapen(at);
    const place = source.placeOf('command' in handler ? [...at, 'command'] : at);
    const hook = { ...place, directory: source.directory, event, matcher, command, definition: handler };
    return { hooks: [{ ...hook, ...details }], faults: [] };
  };
  const readEntry = (entry: unknown, index: number): Setup => {
    const at = ['hooks', event, index];
    if (!isJsonObject(entry)) return misshapen(at);
    if (!Array.isArray(entry.hooks))
      return format.grouped ? misshapen(at) : readHandler(entry, entry.matcher, at);
    return mergeSetups(
      entry.hooks.map((handler, inner) => readHandler(handler, entry.matcher, [...at, 'hooks', inner])),
    );
  };
  if (entries === undefined) return NO_HOOKS;
  return Array.isArray(entries) ? mergeSetups(entries.map(readEntry)) : misshapen(['hooks', event]);
}

function misplacedEvents(settings: JsonObject, lists: JsonObject, { agent, events }: SettingsFormat): Flaw[] {
  const outside = Object.keys(settings).map((key) => [key]);
  const unknown = Object.keys(lists).flatMap((key) => (events.includes(key) ? [] : [['hooks', key]]));
  return [...outside, ...unknown]
    .filter((at) => PRE_TOOL_EVENT.test(at.at(-1) ?? ''))
    .map((at) => ({
      at,
      cause: 'wrong-event',
      message: `${AGENT_NAMES[agent]} does not look for hooks under ${code(at.join('.'))}, so these never run.`,
      fix: `Move them to ${code(`hooks.${events[0]}`)}.`,
    }));
}

function faultOf({ at, harmless = false, ...cause }: Flaw, source: Source, hooks: readonly Hook[]): Fault {
  return { ...source.placeOf(at), ...cause, fatal: !harmless, hooks: harmless ? [] : hooks };
}
