import type { Interface } from 'node:readline';
import type { DynamicPromptsFunction } from 'node-plop';
import picocolors from 'picocolors';
import { count } from '../model/prose.ts';
import { plain } from '../render/plain.ts';
import { wrap } from '../render/text-layout.ts';
import { Cancelled, type Asker, type Choice, type Judgement } from '../scaffold/interview/asker.ts';
import { wantsColour, widthOf } from './terminal.ts';

export type Inquirer = Parameters<DynamicPromptsFunction>[0];

type PromptClass = Parameters<Inquirer['registerPrompt']>[1];

/** The parts of inquirer's prompt that its types hide. */
interface OpenPrompt extends Promise<{ answer: unknown }> {
  ui: { rl: Interface; onForceClose: () => void };
}

const ROWS_FOR_THE_QUESTION = 4;
const LEAST_PAGE_SIZE = 7;
const MARGIN = 7;
const SHOW_CURSOR = '\u001B[?25h';

/** For a command that asks outside the generator. */
export async function loadAsker(): Promise<Asker> {
  const { default: nodePlop } = await import('node-plop');
  return inquirerAsker(((await nodePlop()) as unknown as { inquirer: Inquirer }).inquirer);
}

export function inquirerAsker(inquirer: Inquirer): Asker {
  const prompt = inquirer.createPromptModule({ output: process.stderr });
  prompt.registerPrompt('checklist', withoutHints(prompt.prompts.checkbox));
  const colours = picocolors.createColors(wantsColour(process.stderr));
  const ask = <Answer>(question: object) =>
    untilCancelled(prompt([{ name: 'answer', ...question }]) as unknown as OpenPrompt) as Promise<Answer>;
  // Inquirer turns values into strings, so it gets the rows' numbers.
  const listOf = (choices: readonly Choice<unknown>[]) => ({
    loop: false,
    pageSize: Math.max(process.stderr.rows - ROWS_FOR_THE_QUESTION, LEAST_PAGE_SIZE),
    choices: choices.map(({ label, evidence, checked }, value) => ({
      name: [...wrapped(label), ...wrapped(evidence).map((line) => `  ${colours.dim(line)}`)].join('\n   '),
      short: plain(/`.+?`/.exec(label)?.[0] ?? label),
      value,
      checked,
    })),
  });
  const remarkOn = (judgement: Judgement) => judgement.problem ?? judgement.remark;

  return {
    async one<Value>(message: string, choices: readonly Choice<Value>[]) {
      return choices[await ask<number>({ type: 'list', message, ...listOf(choices) })]?.value as Value;
    },
    async many(message, choices, least = 0) {
      const picked = await ask<number[]>({
        type: 'checklist',
        message,
        ...listOf(choices),
        validate: (rows: number[]) => rows.length >= least || `Pick at least ${count(least, 'item')}.`,
      });
      return choices.filter((_, row) => picked.includes(row)).map(({ value }) => value);
    },
    text: (message, judge = () => ({})) =>
      ask({
        type: 'input',
        message,
        filter: (typed: string) => typed.trim(),
        validate: (typed: string) => {
          const judgement = judge(typed.trim());
          return judgement.problem ? plain(judgement.problem) : true;
        },
        // In front of the text, since inquirer puts the cursor at the end of the line.
        transformer: (typed: string) => {
          const remark = typed.trim() && remarkOn(judge(typed.trim()));
          return remark ? `${colours.dim(`[${plain(remark)}]`)} ${typed}` : typed;
        },
      }),
    confirm: (message, preset = true) => ask({ type: 'confirm', message, default: preset }),
  };
}

/** Inquirer's two lines of key hints would stand under every question; the interview names the keys once. */
function withoutHints(checkbox: unknown): PromptClass {
  return class extends (checkbox as PromptClass) {
    dontShowHints = true;
  };
}

function wrapped(text: string | undefined): string[] {
  const width = widthOf(process.stderr);
  return text ? wrap(plain(text), width && width - MARGIN) : [];
}

/** Left alone, inquirer kills the process on Ctrl-C, and on Ctrl-D or a closed input never answers. */
function untilCancelled(prompt: OpenPrompt): Promise<unknown> {
  const { rl, onForceClose } = prompt.ui;
  process.removeListener('exit', onForceClose);
  rl.removeListener('SIGINT', onForceClose);
  return new Promise((resolve, reject) => {
    let isAnswered = false;
    prompt.then(({ answer }) => {
      isAnswered = true;
      resolve(answer);
    }, reject);
    // An answer closes the line too, just before it settles the prompt.
    rl.once('close', () =>
      setImmediate(() => {
        if (isAnswered) return;
        process.stderr.write(`${SHOW_CURSOR}\n`);
        reject(new Cancelled());
      }),
    );
  });
}
