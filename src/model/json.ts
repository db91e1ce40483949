export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined unless the text is a JSON object. */
export function parseJsonObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const FORMATTER_LINE_WIDTH = 80;

/** Laid out as Prettier and Biome would by default, so that a client's format check accepts it. */
export function formatJson(value: unknown, indent = '  '): string {
  const listOfScalars = /^([ \t]*)(.*)\[\n((?:[ \t]*(?:".*"|[\w.+-]+),?\n)+)[ \t]*\](,?)$/gm;
  const onOneLine = (whole: string, margin: string, key: string, items: string, comma: string) => {
    const line = `${margin}${key}[${items.trim().replace(/\n\s*/g, ' ')}]${comma}`;
    return line.replaceAll('\t', '  ').length <= FORMATTER_LINE_WIDTH ? line : whole;
  };
  return `${JSON.stringify(value, undefined, indent).replace(listOfScalars, onOneLine)}\n`;
}
