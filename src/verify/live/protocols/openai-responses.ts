import { event, LAST_WORDS, objectsIn, type NativeCall, type Protocol } from './protocol.ts';

export const openaiResponses: Protocol = {
  endpoint: /\/responses$/,
  resultOf: (request, id) =>
    objectsIn(request.input).find((item) => item.call_id === id && 'output' in item)?.output,
  turn(id, call) {
    const response = { id: `resp_${id}` };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item: itemFor(id, call) },
      { type: 'response.completed', response },
    ]
      .map(event)
      .join('');
  },
};

function itemFor(id: string, call: NativeCall | undefined) {
  if (!call)
    return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: LAST_WORDS }] };
  const { tool: name, input } = call;
  return typeof input === 'string'
    ? { type: 'custom_tool_call', call_id: id, name, input }
    : { type: 'function_call', call_id: id, name, arguments: JSON.stringify(input) };
}
