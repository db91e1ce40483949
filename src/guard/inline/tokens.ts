/** `perl-like` is Perl, Ruby and PHP, which are close enough for the few calls that matter. */
export type Language = 'python' | 'javascript' | 'perl-like';

export type Token =
  | { type: 'name' | 'symbol'; text: string }
  /** Odd parts are code, as in an f-string or a template. */
  | { type: 'string'; text: string; parts: string[] };

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
/** It may hold stray quotes, so it is one symbol. */
const REGEX_LITERAL = String.raw`(?<=[(,=] ?)\/(?:\\.|[^/\\\n])+\/[a-z]*`;
const REST = String.raw`(?<name>[$\w]+)|(?<symbol>${REGEX_LITERAL}|=>|::|[=!<>]=+|\S|\n)`;

const GRAMMARS: Record<Language, { skipped: string; string: string; placeholder: RegExp }> = {
  python: {
    skipped: String.raw`#[^\n]*|\\\n`,
    string: String.raw`[rRbBfFuU]{0,2}(?:""".*?"""|'''.*?'''|${QUOTED})`,
    placeholder: /\{([^{}]+)\}/,
  },
  javascript: {
    skipped: String.raw`\/\/[^\n]*|\/\*.*?\*\/|\n(?=\s*\.)`,
    string: String.raw`\x60(?:\\.|[^\x60\\])*\x60|${QUOTED}`,
    placeholder: /\$\{([^{}]+)\}/,
  },
  'perl-like': { skipped: String.raw`#[^\n]*`, string: QUOTED, placeholder: /(?:#\{|(?=\$))([$\w]+)\}?/ },
};

export function tokenize(code: string, language: Language): Token[] {
  const { skipped, string, placeholder } = GRAMMARS[language];
  const tokens: Token[] = [];
  for (const { groups = {} } of code.matchAll(new RegExp(`${skipped}|(?<string>${string})|${REST}`, 'gs'))) {
    if (groups.name) tokens.push({ type: 'name', text: groups.name });
    if (groups.symbol) tokens.push({ type: 'symbol', text: groups.symbol });
    if (groups.string) tokens.push(readString(groups.string, language, placeholder));
  }
  return tokens;
}

function readString(text: string, language: Language, placeholder: RegExp): Token {
  const [, prefix = '', quote = '', raw = ''] = /^(\w*)("""|'''|.)(.*)\2$/s.exec(text) ?? [];
  const body = /r/i.test(prefix)
    ? raw
    : raw.replace(/\\([\\'"n])/g, (_, letter: string) => (letter === 'n' ? '\n' : letter));
  const interpolates = /f/i.test(prefix) || quote === '`' || (language === 'perl-like' && quote === '"');
  return { type: 'string', text, parts: interpolates ? body.split(placeholder) : [body] };
}
