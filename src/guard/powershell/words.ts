import { UNKNOWN } from '../unknown.ts';

export interface Word {
  /** As written, with its quotes. */
  text: string;
  isOperator: boolean;
}

const HERE_STRING = String.raw`@'\r?\n.*?\n'@|@"\r?\n.*?\n"@`;
const QUOTED = String.raw`'(?:''|[^'])*'|"(?:\x60.|""|[^"\x60])*"`;
const SKIPPED = String.raw`<#.*?#>|#[^\n]*|\x60\r?\n`;
const OPERATOR = String.raw`[\d*]?>&\d|[\d*]?>>?|&&|\|\||[$@]?\(|[;|\n){},&]|=(?=\s|['"])`;
const WORD = String.raw`${HERE_STRING}|(?:${QUOTED}|\x60.|\$\{\w+\}|[^\s;|(){},&>'"=]|=(?!\s|['"]))+`;

export function splitWords(script: string): Word[] {
  const pattern = new RegExp(`${SKIPPED}|(?<operator>${OPERATOR})|(?<word>${WORD})`, 'gs');
  return [...script.replace(/^(\s*\$\w+)=/gm, '$1 = ').matchAll(pattern)].flatMap(({ groups = {} }) => {
    const text = groups.operator ?? groups.word;
    return text === undefined ? [] : [{ text, isOperator: groups.operator !== undefined }];
  });
}

/** A word's values: several when it is a variable that holds a list. Names are not case-sensitive. */
export function expandWord(
  text: string,
  variables: ReadonlyMap<string, readonly string[]>,
): readonly string[] {
  const lookUp = (name: string) => variables.get(name.toLowerCase()) ?? [UNKNOWN];
  const whole = /^\$(\w+)(\.(FullName|Path))?$/i.exec(text)?.[1];
  if (whole !== undefined) return lookUp(whole);
  const interpolate = (part: string) =>
    part.replace(
      /`(.)|\$\{?([\w:]+)\}?|\$\([^)]*\)/gs,
      (_, escaped?: string, name?: string) => escaped ?? lookUp(name ?? '').join(' '),
    );
  return [
    text.replace(new RegExp(`${QUOTED}|[^'"]+`, 'gs'), (part) => {
      if (part.startsWith("'")) return part.slice(1, -1).replaceAll("''", "'");
      return interpolate(part.startsWith('"') ? part.slice(1, -1) : part);
    }),
  ];
}
