import { splitCommands } from '../../guard/index.ts';
import { readInvocations, type Invocation } from './invocation.ts';
import { contentOf, isPlainText, isShell, linesOf, type Line, type Passage } from './passages.ts';
import type { Span } from './span.ts';
import { TASK_RUNNERS } from './task-runners.ts';

/** The span runs from the program's name to the end of the task's. */
export interface CommandMention extends Invocation, Span {
  passage: Passage;
  /** Where the `cd` commands before it in the passage go. Each may still hold, or not. */
  visited: string[];
}

const PROGRAM = ['cd', ...TASK_RUNNERS.keys()].join('|');
const WORTH_PARSING = new RegExp(String.raw`\b(${PROGRAM})\s`);
/** Most commands are only words, and need no shell parser. */
const PLAIN_COMMAND = new RegExp(String.raw`^((${PROGRAM}) [\w :./@=,+~…-]*)?$`);
/** Placeholders and expansions. A shell would take `<name>` for redirections. */
const VARIABLE_PART = /<[^<>\s][^<>]*>|\$\{?\w+\}?|\$\([^()]*\)|\{[^{}]*\}|\[[^[\]]*\]|\*/g;
const MAX_LINE_LENGTH = 1000;
const MAX_VISITED = 4;
const PROMPT = /^\s*[$>%❯]\s/;
/** "make sure that…" in a fence with no language. */
const PROSE = /\s(sure|an?|the|this|that|it|them|to|of|is|use)(\s|$)/;

/** The commands in a passage that run a package script, a make target or a just recipe. */
export function commandMentionsIn(passage: Passage, source: string): CommandMention[] {
  let visited: string[] = [];
  return commandLinesOf(passage, source).flatMap((line) => {
    const { found, entered } = readLine(line);
    const mentions = found.map((invocation) => ({ ...invocation, visited, passage }));
    visited = [...visited, ...entered].slice(-MAX_VISITED);
    return mentions;
  });
}

/** The tasks that one line runs, and the directories that it enters. */
function readLine({ text, start }: Line) {
  const found: (Invocation & Span)[] = [];
  const entered: string[] = [];
  let at = 0;
  for (const words of wordsOfCommands(text)) {
    const [program = '', directory = '~'] = words;
    if (program === 'cd') entered.push(directory);
    const programAt = indexOfWord(text, program, at);
    for (const invocation of programAt < 0 ? [] : readInvocations(words)) {
      const taskAt = indexOfWord(text, invocation.task, Math.max(at, programAt + program.length));
      if (taskAt < 0) continue;
      at = taskAt + invocation.task.length;
      const directories = [...entered, ...invocation.directories];
      found.push({ ...invocation, directories, start: start + programAt, end: start + at });
    }
  }
  return { found, entered };
}

function commandLinesOf({ node, codeSpans }: Passage, source: string): Line[] {
  const isCommandBlock = node.type === 'code' && (isShell(node) || isPlainText(node));
  const lines = isCommandBlock ? linesOf(node, source) : codeSpans.map((span) => contentOf(span, source));
  return lines.filter(
    ({ text }) =>
      text.length <= MAX_LINE_LENGTH &&
      WORTH_PARSING.test(text) &&
      !PROSE.test(text.replace(/\s#.*|"[^"]*"/g, '')),
  );
}

function wordsOfCommands(line: string): string[][] {
  const script = line.replace(PROMPT, '').replace(/\\$/, '').replace(/\s/g, ' ');
  const plain = script
    .replace(/(^| )#.*/, '')
    .replace(VARIABLE_PART, '…')
    .split('&&')
    .map((command) => command.trim());
  if (plain.every((command) => PLAIN_COMMAND.test(command)))
    return plain.map((command) => command.split(/ +/));
  return splitCommands(script.replace(VARIABLE_PART, '…'));
}

function indexOfWord(text: string, word: string, from: number): number {
  if (word === '') return -1;
  const isEdge = (character: string) => !/[\w:./@=-]/.test(character);
  for (let index = text.indexOf(word, from); index >= 0; index = text.indexOf(word, index + 1)) {
    if (isEdge(text.charAt(index - 1)) && isEdge(text.charAt(index + word.length))) return index;
  }
  return -1;
}
