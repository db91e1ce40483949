export interface Choice<Value> {
  label: string;
  /** A dimmer line under the label. */
  evidence?: string;
  value: Value;
  checked?: boolean;
}

/** What the interview thinks of the text typed so far. A problem keeps the question open. */
export interface Judgement {
  problem?: string;
  remark?: string;
}

/** How the interview reaches a person. Each question rejects with `Cancelled` when they leave. */
export interface Asker {
  one<Value>(question: string, choices: readonly Choice<Value>[]): Promise<Value>;
  many<Value>(question: string, choices: readonly Choice<Value>[], least?: number): Promise<Value[]>;
  text(question: string, judge?: (typed: string) => Judgement): Promise<string>;
  confirm(question: string, preset?: boolean): Promise<boolean>;
}

export class Cancelled extends Error {
  override readonly name = 'Cancelled';

  constructor() {
    super('Cancelled. Nothing was written.');
  }
}
