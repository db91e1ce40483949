import type { JsonObject } from '../../model/json.ts';
import { textIn, toolsIn, type NativeCall, type Protocol } from './protocols/protocol.ts';

/** Yields the calls to make, and is sent the result of each. */
export type Script = Generator<NativeCall, void, string>;

/** A model that plays a script, one call a turn. */
export class ScriptedModel {
  /** The text of each request of the conversation. */
  readonly requests: string[] = [];
  finished = false;
  private readonly protocol: Protocol;
  private readonly begin: (tools: string[]) => Script;
  private script?: Script;
  private awaitedId = '';
  private turns = 0;

  constructor(protocol: Protocol, begin: (tools: string[]) => Script) {
    this.protocol = protocol;
    this.begin = begin;
  }

  answer(request: JsonObject): string {
    const id = `call_${String(++this.turns).padStart(6, '0')}`;
    const tools = toolsIn(request);
    const result = this.script ? this.protocol.resultOf(request, this.awaitedId) : '';
    // Agents ask side questions too, such as for a title.
    if (tools.length === 0 || result === undefined || this.finished) return this.protocol.turn(id);

    this.requests.push(textIn(request));
    this.awaitedId = id;
    this.script ??= this.begin(tools);
    const next = this.script.next(textIn(result));
    this.finished = next.done === true;
    return this.protocol.turn(id, next.done ? undefined : next.value);
  }
}
