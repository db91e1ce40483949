import type { JsonObject } from '../../../model/json.ts';
import { event, LAST_WORDS, objectsIn, type Protocol } from './protocol.ts';

export const openaiChat: Protocol = {
  endpoint: /\/chat\/completions$/,
  resultOf: (request, id) => objectsIn(request.messages).find((item) => item.tool_call_id === id)?.content,
  turn(id, call) {
    const chunk = (delta: JsonObject, reason: string | null) =>
      event({
        id: `chat_${id}`,
        object: 'chat.completion.chunk',
        created: 1,
        model: 'scripted',
        choices: [{ index: 0, delta, finish_reason: reason }],
      });
    const invocation = call && { name: call.tool, arguments: JSON.stringify(call.input) };
    const delta = invocation
      ? { tool_calls: [{ index: 0, id, type: 'function', function: invocation }] }
      : { content: LAST_WORDS };
    const start = chunk({ role: 'assistant', ...delta }, null);
    return `${start}${chunk({}, call ? 'tool_calls' : 'stop')}data: [DONE]\n\n`;
  },
};
