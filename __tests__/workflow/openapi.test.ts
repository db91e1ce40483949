// Holds what the built Action sends, and what the stand-in answers, against GitHub's published description.
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { backedRepo, breakRule } from '../support/backed-repo.ts';
import { pushToPullRequest, runAction, SCHEDULE } from '../support/github/runner.ts';
import { startGitHub } from '../support/github/stand-in.ts';
import { publishedSchema } from './tools.ts';

// OpenAPI 3.0 allows `nullable` without `type`, and Ajv does not.
const description = publishedSchema('api.github.com.json', (_key, value) =>
  value?.nullable === true && !value.type
    ? { anyOf: [{ type: 'null' }, { ...value, nullable: undefined }] }
    : value,
);
const ajv = addFormats(new Ajv({ strict: false, allErrors: true, logger: false, validateSchema: false }));
const resolve = (node) =>
  node?.$ref
    ?.split('/')
    .slice(1)
    .reduce((parent, key) => parent[key], description) ?? node;
const jsonSchemaOf = (node) => resolve(node)?.content?.['application/json']?.schema;

const validators = new Map();

function faultsAgainst(schema, value): string[] {
  if (!validators.has(schema))
    validators.set(schema, ajv.compile({ ...schema, components: description.components }));
  const validate = validators.get(schema);
  return validate(value)
    ? []
    : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

/** The description allows unknown keys, which GitHub would silently drop, so those are looked for as well. */
function faultsOf({ operation, url, body, reply }): string[] {
  const [method, route] = operation.split(' ');
  const { parameters = [], requestBody, responses } = description.paths[route][method.toLowerCase()];
  const known = new Map(parameters.map(resolve).map(({ name, schema }) => [name, schema]));
  const inQuery = [...url.searchParams].flatMap(([name, value]) =>
    known.has(name)
      ? faultsAgainst(known.get(name), /^\d+$/.test(value) ? Number(value) : value)
      : [`unknown ${name}`],
  );
  const [sent, answered] = [jsonSchemaOf(requestBody), jsonSchemaOf(responses[reply.status])];
  return [
    ...inQuery,
    ...(sent ? faultsAgainst(sent, body) : []),
    ...Object.keys(body ?? {}).flatMap((key) => (sent?.properties[key] ? [] : `unknown ${key}`)),
    ...(answered ? faultsAgainst(answered, reply.body) : [`undocumented status ${reply.status}`]),
  ].map((fault) => `${operation}: ${fault}`);
}

test('every request of the Action and every reply of the stand-in fits the description', async () => {
  const [repo, github] = [backedRepo(), await startGitHub({ labels: ['bug'] })];
  const base = repo.git('rev-parse', 'main');
  for (let index = 0; index < 101; index++) github.addComment('someone', '<!-- agents-init: review -->');
  github.addIssue('someone', { isPullRequest: true });

  const event = pushToPullRequest(repo, () => breakRule(repo));
  for (const state of [{ readOnly: true }, { readOnly: false }, { login: 'release-user', comments: [] }]) {
    Object.assign(github, state);
    await runAction(repo, github, event);
  }
  await runAction(
    repo,
    github,
    pushToPullRequest(repo, () => repo.git('mv', 'services/billing', 'services/invoices')),
  );
  const merge_group = { base_sha: base, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${base}` };
  await runAction(repo, github, { name: 'merge_group', payload: { merge_group } });
  await runAction(repo, github, { name: 'push', payload: { ref: 'refs/heads/main', before: base } });
  for (const hasIssues of [false, true]) {
    await runAction(repo, Object.assign(github, { hasIssues }), SCHEDULE, { mode: 'report' });
  }
  repo.git('checkout', '-q', 'main');
  await runAction(repo, github, SCHEDULE, { mode: 'report' });

  expect(new Set(github.exchanges.map(({ operation }) => operation))).toEqual(
    new Set(Object.keys(github.operations)),
  );
  expect(new Set(github.exchanges.map(({ reply }) => reply.status))).toEqual(new Set([200, 201, 403, 410]));
  expect(github.exchanges.flatMap(faultsOf)).toEqual([]);

  const created = github.exchanges.find(({ reply }) => reply.status === 201);
  expect(faultsOf({ ...created, body: { text: 'Hello' } })).toHaveLength(2);
  expect(faultsOf({ ...created, reply: { status: 201, body: { id: 1 } } })).not.toEqual([]);
});
