import { isDeepStrictEqual } from 'node:util';
import { parse, stripComments } from 'jsonc-parser';
import { addProperty, indentationOf, replaceValue } from '../../agents/hooks/json-edit.ts';
import { CONFIG_VERSION, type Config } from '../../model/config.ts';
import { formatJson, isJsonObject, type JsonObject } from '../../model/json.ts';
import { CONFIG_PATH } from '../../model/layout.ts';
import { withPlainPunctuation } from '../../project/json-punctuation.ts';
import { lineEndOf } from '../../repo/text.ts';
import type { Plan } from '../plan.ts';

export type Settings = Partial<Pick<Config, 'agents' | 'language'>> & { hooks?: Partial<Config['hooks']> };

/** Stores `settings` in the config, leaving its other keys, comments and layout alone. */
export function planConfig(plan: Plan, settings: Settings): void {
  const text = withPlainPunctuation(plan.after.localText(CONFIG_PATH) ?? '');
  const stored: unknown = parse(text);
  const edited = isJsonObject(stored)
    ? withValues(text, stored, settings, [])
    : withNewObject(text, settings);
  if (edited !== text) plan.add({ path: CONFIG_PATH, text: edited });
}

/** `text` holds no object yet, though it may hold comments. */
function withNewObject(text: string, settings: Settings): string {
  const comments = stripComments(text) === text ? '' : `${text.trimEnd()}\n`;
  return (comments + formatJson({ version: CONFIG_VERSION, ...settings })).replace(/\r?\n/g, lineEndOf(text));
}

function withValues(text: string, stored: JsonObject, values: JsonObject, path: string[]): string {
  const indent = indentationOf(text) ?? '  ';
  return Object.entries(values).reduce((edited, [key, value]) => {
    const current = stored[key];
    if (value === undefined || isDeepStrictEqual(current, value)) return edited;
    if (isJsonObject(value) && isJsonObject(current))
      return withValues(edited, current, value, [...path, key]);
    return (key in stored ? replaceValue : addProperty)(edited, [...path, key], value, indent);
  }, text);
}
