import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import * as z from 'zod';
import { isJsonObject } from '../model/json.ts';
import { code, list } from '../model/prose.ts';
import { UserError } from '../model/user-error.ts';
import { decodeText, positionAt } from '../repo/text.ts';
import { withPlainPunctuation } from './json-punctuation.ts';

/** One of `values`, in any letter case or width. */
export function keyword<const Value extends string>(values: readonly Value[]) {
  const fold = (typed: unknown) =>
    typeof typed === 'string' ? typed.normalize('NFKC').trim().toLowerCase() : typed;
  return z.preprocess(fold, z.enum(values));
}

/** Reads a JSON file that people edit. Comments and trailing commas are fine; any error names the line or key. */
export function readVersionedJson<Schema extends z.ZodType>(
  name: string,
  bytes: Buffer,
  schema: Schema,
  newestVersion: number,
): z.output<Schema> {
  const value = parseJson(name, bytes);
  if (isJsonObject(value) && typeof value.version === 'number' && value.version > newestVersion) {
    throw new UserError(
      `${name} has format version ${value.version}, and this release reads up to version ${newestVersion}.`,
      'Upgrade agents-init.',
    );
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new UserError(
    `${name} is not valid: ${result.error.issues.map(describeIssue).join('; ')}.`,
    'Correct or remove the key; docs/configuration.md lists what is allowed.',
  );
}

function parseJson(name: string, bytes: Buffer): unknown {
  const { text, encoding } = decodeText(bytes);
  if (encoding === 'unknown')
    throw new UserError(`${name} is not UTF-8 or UTF-16 text.`, 'Save it as UTF-8.');
  const errors: ParseError[] = [];
  const value = parseUnlessTooDeep(name, withPlainPunctuation(text), errors);
  if (!errors[0]) return value ?? {};
  const { line, column } = positionAt(text, errors[0].offset);
  const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw new UserError(
    `${name} is not valid JSON: ${cause.toLowerCase()} at line ${line}, column ${column}.`,
    'Correct it there. JSON needs double quotes, commas between entries and doubled backslashes.',
  );
}

/** The parser recurses once for each level. */
function parseUnlessTooDeep(name: string, text: string, errors: ParseError[]): unknown {
  try {
    return parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(`${name} is nested too deeply to be read.`, 'Restore it from git, or write it anew.');
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const keyOf = (...path: PropertyKey[]) => code(path.map(String).join('.'));
  if (issue.code === 'unrecognized_keys') {
    return `unknown key ${list(issue.keys.map((key) => keyOf(...issue.path, key)))}`;
  }
  const cause = issue.message.replace(/^Invalid \w+: /, '');
  return issue.path.length > 0 ? `${keyOf(...issue.path)}: ${cause}` : cause;
}
