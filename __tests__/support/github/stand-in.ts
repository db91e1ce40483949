import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import * as resources from './resources.ts';

export const TOKEN = 'dummy-token';
export const JOB = 'github-actions[bot]';

const MOST_BODY_CHARACTERS = 65_536;
const REPO = '/repos/{owner}/{repo}';

type Reply = { status: number; body?: unknown; headers?: Record<string, string> };

/** Answers the next `times` requests of a method. With `afterWork`, the request takes effect first. */
export type Fault = Partial<Reply> & {
  method: string;
  times?: number;
  afterWork?: boolean;
  hangUp?: boolean;
};

const failure = (status: number, message: string, more = {}): Reply => ({
  status,
  body: { message, documentation_url: `${resources.SERVER_URL}/docs`, ...more },
});
const FORBIDDEN = failure(403, 'Resource not accessible by integration');
const NOT_FOUND = failure(404, 'Not Found');
const ISSUES_OFF = failure(410, 'Issues are disabled for this repo');
const tooLong = ({ body = '' }) =>
  [...body].length > MOST_BODY_CHARACTERS &&
  failure(422, 'Validation Failed', {
    errors: [{ field: 'body', code: 'custom', message: 'Body is too long' }],
  });

/** The part of GitHub's REST API that the Action uses, on loopback, with its paging, limits and token rights. */
export class GitHubStandIn {
  comments: { id: number; thread: number; author: string; body: string }[] = [];
  issues: {
    number: number;
    author: string;
    title: string;
    body: string;
    state: string;
    isPullRequest?: boolean;
  }[] = [];
  /** Of every pull request. */
  labels: string[] = [];
  /** Whose token it is. */
  login = JOB;
  readOnly = false;
  hasIssues = true;
  faults: Fault[] = [];
  readonly exchanges = [];
  apiUrl = '';
  private readonly server = http.createServer((request, response) => void this.serve(request, response));

  /** Keyed by method and path, as the OpenAPI description writes them. */
  readonly operations: Record<string, (request) => Reply> = {
    'GET /user': () =>
      this.login.endsWith('[bot]') ? FORBIDDEN : { status: 200, body: resources.profile(this.login) },
    [`GET ${REPO}/issues/{issue_number}/comments`]: ({ url, id }) =>
      page(url, this.comments.filter(({ thread }) => thread === id).map(resources.comment)),
    [`POST ${REPO}/issues/{issue_number}/comments`]: ({ id, body }) =>
      tooLong(body) || { status: 201, body: resources.comment(this.addComment(this.login, body.body, id)) },
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ id, body }) =>
      update(
        this.comments.find((comment) => comment.id === id),
        body,
        resources.comment,
      ),
    [`GET ${REPO}/issues/{issue_number}/labels`]: ({ url }) => page(url, this.labels.map(resources.label)),
    [`GET ${REPO}/commits/{commit_sha}/pulls`]: ({ url }) =>
      page(url, [resources.pullRequest(7, this.labels)]),
    [`GET ${REPO}/issues`]: ({ url }) => {
      const { state = 'open', creator } = Object.fromEntries(url.searchParams);
      const listed = this.issues.filter(
        (one) => ['all', one.state].includes(state) && (creator ?? one.author) === one.author,
      );
      return page(url, listed.toReversed().map(resources.issue));
    },
    [`POST ${REPO}/issues`]: ({ body }) =>
      this.hasIssues
        ? tooLong(body) || { status: 201, body: resources.issue(this.addIssue(this.login, body)) }
        : ISSUES_OFF,
    [`PATCH ${REPO}/issues/{issue_number}`]: ({ id, body }) =>
      update(
        this.issues.find(({ number }) => number === id),
        body,
        resources.issue,
      ),
  };

  /** `prefix` is "/api/v3" on an Enterprise server. */
  async start(prefix = ''): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.apiUrl = `http://127.0.0.1:${this.server.address().port}${prefix}`;
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  addComment(author: string, body: string, thread = 7) {
    this.comments.push({ id: 1000 + this.comments.length, thread, author, body });
    return this.comments.at(-1);
  }

  addIssue(author: string, fields = {}) {
    this.issues.push({
      number: this.issues.length + 1,
      author,
      title: 'A title',
      body: '',
      state: 'open',
      ...fields,
    });
    return this.issues.at(-1);
  }

  get writes() {
    return this.exchanges.filter(({ method }) => method !== 'GET');
  }

  private async serve(request: http.IncomingMessage, response: http.ServerResponse) {
    const url = new URL(request.url, this.apiUrl);
    const sent = await text(request);
    const exchange = {
      method: request.method,
      url,
      body: sent ? JSON.parse(sent) : undefined,
      ...this.route(request.method, url),
    };
    const fault = this.faults.find(({ method, times = 1 }) => method === request.method && times > 0);
    if (fault) fault.times = (fault.times ?? 1) - 1;
    const proper =
      !fault || fault.afterWork ? this.answer(exchange, request.headers.authorization) : undefined;
    const reply = fault ? { ...failure(fault.status, 'Server Error'), ...fault } : proper;
    this.exchanges.push({ ...exchange, reply });
    if (fault?.hangUp) return request.socket.destroy();
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body));
  }

  private route(method: string, url: URL) {
    for (const operation of Object.keys(this.operations)) {
      const pattern = operation
        .replace(' ', ` ${this.apiUrl}`)
        .replace('{owner}/{repo}', resources.REPOSITORY)
        .replace(/\{\w+\}/, '([\\da-f]+)');
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${url.origin}${url.pathname}`);
      if (match) return { operation, id: Number(match[1]) };
    }
    return {};
  }

  private answer(exchange, authorization?: string): Reply {
    if (authorization !== `token ${TOKEN}`) return failure(401, 'Bad credentials');
    if (!exchange.operation) return NOT_FOUND;
    if (this.readOnly && exchange.method !== 'GET') return FORBIDDEN;
    return this.operations[exchange.operation](exchange);
  }
}

function update(stored, changes, resourceOf): Reply {
  if (!stored) return NOT_FOUND;
  return tooLong(changes) || { status: 200, body: resourceOf(Object.assign(stored, changes)) };
}

/** 30 to a page unless asked, and never more than 100. */
function page(url: URL, items: unknown[]): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { status: 200, body: items.slice((number - 1) * size, number * size), headers };
}

const running: GitHubStandIn[] = [];

afterEach(() => {
  for (const standIn of running.splice(0)) standIn.stop();
});

/** A stand-in that stops when the test ends. */
export function startGitHub(state: Partial<GitHubStandIn> = {}, prefix = ''): Promise<GitHubStandIn> {
  running.push(Object.assign(new GitHubStandIn(), state));
  return running.at(-1).start(prefix);
}
