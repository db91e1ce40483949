// The hook entries in an agent's parsed settings.
import type { JSONPath } from 'jsonc-parser';
import { AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import { isJsonObject, type JsonObject } from '../../model/json.ts';
import { code } from '../../model/prose.ts';
import type { Cause, Fault, Hook, Place, Setup } from './protocol.ts';

/** A fault of a whole file, at one of its keys. */
export interface Flaw extends Cause {
  at: JSONPath;
  /** The agent still runs the file's hooks. */
  harmless?: boolean;
}

/** `ungrouped`: a handler stands where its group should. `mistyped`: a field is missing or has the wrong type. */
type Malformation = 'ungrouped' | 'mistyped';

export interface SettingsFormat {
  agent: AgentId;
  /** The events that come before a tool call, the usual one first. */
  events: readonly [string, ...string[]];
  /** Handlers must stand in groups that share a matcher, and must state their `type`. */
  grouped: boolean;
  timeout: { key: string; unitMs: number; defaultMs: number; mustBeNumber?: boolean };
  /** One such entry, under `events` or `otherEvents`, costs the file all of its hooks. */
  dropsAll?: { for: readonly Malformation[]; otherEvents?: readonly string[] };
  allowsComments?: boolean;
  /** It cannot read a file that has a byte-order mark. */
  needsPlainUtf8?: boolean;
  flaws?(settings: JsonObject): Flaw[];
  details(handler: JsonObject): Pick<Hook, 'failClosed'> & Partial<Hook>;
}

export interface Source {
  file: string;
  directory: string;
  settings: JsonObject;
  format: SettingsFormat;
  placeOf(path: JSONPath): Place;
}

/** One handler, or whatever stands in its place. */
interface Entry {
  at: JSONPath;
  hook?: Hook;
  malformed?: { kind: Malformation; fix: string };
}

/** Every agent's name for the event, in any spelling. */
const PRE_TOOL_EVENT = /^(pre|before)[_-]?tool([_-]?(use|call))?$/i;

export function readSettings(source: Source): Setup {
  const { settings, format } = source;
  const lists = isJsonObject(settings.hooks) ? settings.hooks : {};
  const entriesUnder = (events: readonly string[]) =>
    events.flatMap((event) => readEvent(source, event, lists[event]));
  const entries = entriesUnder(format.events);
  const hooks = entries.flatMap(({ hook }) => hook ?? []);
  const spoilers = entriesUnder(format.dropsAll?.otherEvents ?? []).filter((entry) =>
    dropsAll(entry, format),
  );
  // Without hooks, nothing is lost with the file.
  const hasHooks = Object.keys(lists).length > 0;
  const flaws = (format.flaws?.(settings) ?? []).filter(({ harmless }) => hasHooks || harmless);
  const faults = [
    ...flaws.map((flaw) => faultOf(flaw, source, hooks)),
    ...misplacedEvents(settings, lists, format).map((flaw) => faultOf(flaw, source, [])),
    ...[...entries, ...spoilers].flatMap((entry) => shapeFault(entry, source, hooks) ?? []),
  ];
  return { hooks, faults };
}

function readEvent(source: Source, event: string, list: unknown): Entry[] {
  const { format } = source;
  if (list === undefined) return [];
  if (!Array.isArray(list)) return [misshapen('mistyped', ['hooks', event], format)];
  return list.flatMap((item: unknown, index) => {
    const at = ['hooks', event, index];
    if (!isJsonObject(item)) return misshapen('mistyped', at, format);
    const { matcher, hooks: group } = item;
    if (matcher !== undefined && typeof matcher !== 'string') return misshapen('mistyped', at, format);
    if (Array.isArray(group)) {
      return group.map((handler, inner) =>
        readHandler(source, handler, { event, matcher }, [...at, 'hooks', inner]),
      );
    }
    return format.grouped
      ? misshapen('ungrouped', at, format)
      : readHandler(source, item, { event, matcher }, at);
  });
}

function readHandler(
  source: Source,
  handler: unknown,
  trigger: Pick<Hook, 'event' | 'matcher'>,
  at: JSONPath,
): Entry {
  const { format, directory } = source;
  if (!isJsonObject(handler)) return misshapen('mistyped', at, format);
  // Prompt and HTTP hooks have no command that could be judged.
  if (handler.type !== undefined && handler.type !== 'command') return { at };
  const { command = handler.command, ...details } = format.details(handler);
  if (typeof command !== 'string')
    return 'powershell' in handler ? { at } : misshapen('mistyped', at, format);

  const { key, unitMs, defaultMs } = format.timeout;
  const timeout = handler[key];
  const timeoutMs = typeof timeout === 'number' && timeout > 0 ? timeout * unitMs : defaultMs;
  const place = source.placeOf('command' in handler ? [...at, 'command'] : at);
  const hook = { ...place, ...trigger, directory, command, timeoutMs, definition: handler, ...details };
  if (format.grouped && handler.type === undefined)
    return { at, hook, malformed: { kind: 'mistyped', fix: 'Add `"type": "command"`.' } };
  if (format.timeout.mustBeNumber && typeof timeout === 'string')
    return {
      at: [...at, key],
      hook,
      malformed: { kind: 'mistyped', fix: `Write ${code(key)} as a number.` },
    };
  return { at, hook };
}

function misshapen(kind: Malformation, at: JSONPath, { grouped }: SettingsFormat): Entry {
  const handler = '{ "type": "command", "command": "…" }';
  const list = grouped ? `[{ "matcher": "…", "hooks": [${handler}] }]` : `[${handler}]`;
  return { at, malformed: { kind, fix: `Write the list as ${code(list)}.` } };
}

function dropsAll({ malformed }: Entry, format: SettingsFormat): boolean {
  return malformed !== undefined && format.dropsAll?.for.includes(malformed.kind) === true;
}

function shapeFault(entry: Entry, source: Source, all: readonly Hook[]): Fault | undefined {
  const { at, hook, malformed } = entry;
  if (!malformed) return undefined;
  const own = hook ? [hook] : [];
  const lost = dropsAll(entry, source.format) && all.length > 0 ? all : own;
  const effect = lost.some((other) => other !== hook)
    ? "none of this file's pre-tool hooks runs"
    : 'it never runs';
  const message = `This ${code(String(at[1]))} entry is not in the shape that ${AGENT_NAMES[source.format.agent]} reads, so ${effect}.`;
  return faultOf({ at, cause: 'wrong-shape', message, fix: malformed.fix }, source, lost);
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
