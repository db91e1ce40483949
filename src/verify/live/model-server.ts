import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { isJsonObject, type JsonObject } from '../../model/json.ts';

/** Turns a request into the event stream that answers it. */
type Answer = (request: JsonObject) => string;

/** Serves a model's endpoint on a free loopback port while `work` runs. A failure of `answer` is thrown at the end. */
export async function withModelServer<T>(
  endpoint: RegExp,
  answer: Answer,
  work: (url: string) => Promise<T>,
): Promise<T> {
  const failures: unknown[] = [];
  const server = http.createServer((request, response) => {
    serve(request, response, endpoint, answer).catch((error: unknown) => {
      failures.push(error);
      response.writeHead(400).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const result = await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
    if (failures.length > 0) throw failures[0];
    return result;
  } finally {
    server.close().closeAllConnections();
  }
}

async function serve(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  endpoint: RegExp,
  answer: Answer,
): Promise<void> {
  const [path = ''] = (request.url ?? '').split('?');
  const body = endpoint.test(path) ? await json(request).catch(() => undefined) : undefined;
  if (!isJsonObject(body)) {
    response.writeHead(404).end();
    return;
  }
  const events = answer(body);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events);
}
