import { event, LAST_WORDS, objectsIn, type Protocol } from './protocol.ts';

export const geminiContent: Protocol = {
  endpoint: /:streamGenerateContent$/,
  // The client may put the tool's name before the id.
  resultOf: (request, id) =>
    objectsIn(request.contents).find((part) => 'response' in part && String(part.id).endsWith(id))?.response,
  turn(id, call) {
    const part = call ? { functionCall: { id, name: call.tool, args: call.input } } : { text: LAST_WORDS };
    return event({
      candidates: [{ index: 0, finishReason: 'STOP', content: { role: 'model', parts: [part] } }],
      usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
    });
  },
};
