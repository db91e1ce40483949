import type { HereDoc, Redirection } from 'unbash';
import { Input } from '../trace/input.ts';
import type { Result } from '../trace/process.ts';
import { NO_OUTPUT, UNKNOWN, UNKNOWN_OUTPUT, type Output } from '../unknown.ts';
import type { Scope } from './scope.ts';
import { expandHereDocument, expandText, expandWord } from './words.ts';

/** Runs `command` with its redirections in place. */
export function withRedirects(
  redirects: readonly Redirection[],
  scope: Scope,
  command: () => Result,
): Result {
  if (redirects.length === 0) return command();
  const { stdin, process } = scope;
  let destination: string | undefined;
  for (const redirect of redirects) {
    const opened = open(redirect, scope);
    if (opened.input) scope.stdin = new Input(opened.input);
    destination = opened.destination ?? destination;
  }
  const result = command();
  scope.stdin = stdin;
  if (destination === undefined) return result;
  process.with({ counting: 'none' }).append(destination, result.output ?? UNKNOWN_OUTPUT);
  return { ok: result.ok, output: NO_OUTPUT };
}

/** `destination` is the file that standard output now goes to. */
function open(redirect: Redirection, scope: Scope): { input?: Output; destination?: string } {
  if (redirect.type === 'HereDoc') return { input: constant(hereDocument(redirect, scope)) };
  if (!redirect.target) return {};
  if (redirect.type === 'HereString') return { input: constant(`${expandText(redirect.target, scope)}\n`) };
  const { process } = scope;
  const { operator, descriptor } = redirect;
  const path = expandWord(redirect.target, scope)[0] ?? UNKNOWN;
  if (operator === '<') return { input: process.read(path) };
  if (operator === '<&' || (operator === '>&' && /^(\d+-?|-)$/.test(path))) return {};
  if (operator.endsWith('>>') || operator === '<>') process.append(path, NO_OUTPUT);
  else process.write(path, NO_OUTPUT);
  const isStdout = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
  return isStdout ? { destination: path } : {};
}

function hereDocument({ body, operator }: HereDoc, scope: Scope): string {
  const text = body.parts ? expandHereDocument(body.parts, scope) : body.text;
  return operator === '<<-' ? text.replace(/^\t+/gm, '') : text;
}

function constant(text: string): Output {
  return () => text;
}
