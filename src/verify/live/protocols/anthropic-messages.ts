import { event, LAST_WORDS, objectsIn, type Protocol } from './protocol.ts';

const USAGE = { input_tokens: 1, output_tokens: 1 };

export const anthropicMessages: Protocol = {
  endpoint: /\/v1\/messages$/,
  resultOf: (request, id) => objectsIn(request.messages).find((block) => block.tool_use_id === id)?.content,
  turn(id, call) {
    const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [] };
    const block = call ? { type: 'tool_use', id, name: call.tool, input: {} } : { type: 'text', text: '' };
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text: LAST_WORDS };
    return [
      { type: 'message_start', message: { ...message, stop_reason: null, usage: USAGE } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage: USAGE },
      { type: 'message_stop' },
    ]
      .map(event)
      .join('');
  },
};
