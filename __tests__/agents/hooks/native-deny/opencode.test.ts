import { parse } from 'jsonc-parser';
import { check } from 'prettier';
import { planOpencodeDenials } from '../../../../src/agents/hooks/native-deny/opencode.ts';
import { unregisterGuard } from '../../../../src/agents/hooks/registration.ts';
import { hookInactive } from '../../../../src/checks/backing/hook-inactive.ts';
import { unbackedRule } from '../../../../src/checks/backing/unbacked-rule.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { problemsOf } from '../../../support/checks.ts';
import { without, WORKSPACE } from '../../../support/files.ts';
import { guarded } from '../../../support/hooks.ts';
import { projectOf } from '../../../support/project.ts';
import { register, RULES } from '../register.ts';

const SETTINGS = '.opencode/opencode.jsonc';

function sync(files, config = {}) {
  const { after, again } = register(files, { agents: ['opencode'], ...config });
  expect(again).toEqual([]);
  return { text: after.localText(SETTINGS), removed: after.with(unregisterGuard(after)).localText(SETTINGS) };
}

const deny = (...patterns: string[]) => Object.fromEntries(patterns.map((pattern) => [pattern, 'deny']));
const edit = (...patterns: string[]) => ({ 'edit *': deny(...patterns) });

test.each([
  ['Never edit `gen/`. Why: it is generated.', {}, edit('gen/*')],
  ['Never edit `gen/a.ts`.', {}, edit('gen/a.ts')],
  ['Never edit `gen/**`.', {}, edit('gen/*')],
  ['Never edit `gen/**/*.ts`.', {}, edit('gen/*.ts')],
  ['Never edit `apps/web/gen/`.', { ...WORKSPACE, 'apps/web/gen/a.ts': '' }, edit('apps/web/gen/*')],
  ['Never read `**/.env*`.', WORKSPACE, { 'read *': deny('.env*') }],
  ['Never read or edit `gen/`.', {}, { ...edit('gen/*'), 'read *': deny('gen/*') }],
  [
    'Never run `terraform apply`.',
    {},
    { 'bash *': deny('terraform apply'), 'shell *': deny('terraform apply') },
  ],
])('"%s" is repeated', (rule, files, permission) => {
  const { text } = sync({ ...RULES, ...files, 'AGENTS.md': `- ${rule}\n` });
  expect(parse(text)).toEqual({ permission });
});

test.each([
  ['Ask before editing `gen/`.', {}],
  ['Never edit `gen/`, except `gen/a.ts`.', {}],
  ['Never change existing files in `gen/`.', {}],
  ['Never delete `gen/`.', {}],
  ['Never commit `gen/`.', {}],
  ['Never push to branch `main`.', {}],
  ['Never edit `gen/*.ts`.', {}],
  ['Never edit `**/*.pem`.', {}],
  ['Never edit `gen/`.', { 'tools/gen/main.go': '' }],
  ['Never edit `gen/`.', WORKSPACE],
  ['Never edit `src/gen/`.', { 'src/gen/a.ts': '', 'tools/src/main.ts': '' }],
])('"%s" is not repeated beside %j, as the entry could block more', (rule, files) => {
  const all = { ...RULES, ...files, 'AGENTS.md': `- ${rule}\n` };
  expect(projectOf(all).compiled).toHaveLength(1);
  expect(sync(all).text).toBeUndefined();
});

test('`.*` is not repeated, as opencode 2 would take it for every path above its directory', () => {
  const restrictions = [{ type: 'path', verbs: ['edit'], paths: ['**/.*'], except: [] }];
  expect(planOpencodeDenials(Snapshot.of({}), [{ tier: 'never', restrictions }])).toEqual([]);
});

const OWN = '{\n  "permission": {\n    "edit": { "gen/*": "deny" },\n    "bash": "ask"\n  }\n}\n';

test.each([
  ['rules of their own', OWN],
  ['CRLF', OWN.replaceAll('\n', '\r\n')],
  ['one line', JSON.stringify(JSON.parse(OWN))],
  ['comments and trailing commas', '// prettier-ignore\n{\n  "model": "a/b", // for now\n}\n'],
  ['only a schema', '{\n\t"$schema": "https://opencode.ai/config.json"\n}\n'],
  ["version 2's list", '{\n  "permissions": [{ "action": "*", "resource": "*", "effect": "ask" }]\n}\n'],
])('settings with %s keep their data and come back byte for byte', (_, original) => {
  const { text, removed } = sync({ ...RULES, [SETTINGS]: original });
  expect(parse(text)).toMatchObject({
    ...parse(original),
    permission: { ...parse(original).permission, ...edit('gen/*') },
  });
  expect(removed).toBe(original);
});

test.each([
  ['are broken', { [SETTINGS]: '{"model": ' }],
  ['have one word for all permissions', { [SETTINGS]: '{"permission": "ask"}' }],
  ['use our keys already', { [SETTINGS]: '{"permission": {"edit *": {"docs/*": "deny"}}}' }],
  ['git ignores', { '.gitignore': 'opencode.jsonc\n' }],
])('settings that %s are left alone', (_, files) => {
  expect(sync({ ...RULES, ...files })).toEqual({ text: files[SETTINGS], removed: files[SETTINGS] });
});

describe('after an earlier sync', () => {
  const synced = { ...RULES, [SETTINGS]: sync(RULES).text };

  test('an entry goes when its rule does', () => {
    const { text } = sync({ ...synced, 'AGENTS.md': '- Never edit `gen/`.\n' });
    expect(parse(text)).toEqual({ permission: edit('gen/*') });
  });

  test.each([{ hooks: { nativeDeny: false } }, { agents: ['codex'] }])('the file goes with %j', (config) => {
    expect(sync(synced, config).text).toBeUndefined();
  });

  test('what the team has added since is all that stays', () => {
    const text = synced[SETTINGS].replace('"permission": {', '"permission": {\n    "webfetch": "ask",');
    expect(sync({ ...synced, [SETTINGS]: text }).removed).toBe(
      '{\n  "permission": {\n    "webfetch": "ask"\n  }\n}\n',
    );
  });
});

test("a team's file still passes Prettier", async () => {
  const { text } = sync({ ...RULES, [SETTINGS]: '{\n  "model": "a/b",\n}\n' });
  expect(await check(text, { filepath: SETTINGS })).toBe(true);
});

test('lint does not ask for the entries, since the guard alone backs a rule', async () => {
  const files = without(guarded(RULES, { agents: ['opencode'] }), SETTINGS);
  expect([...(await problemsOf(hookInactive, files)), ...(await problemsOf(unbackedRule, files))]).toEqual(
    [],
  );
});
