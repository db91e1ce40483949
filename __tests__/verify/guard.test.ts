import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readRefusals } from '../../src/guard/index.ts';
import { AGENT_IDS } from '../../src/model/agent-id.ts';
import { GUARD_PATH } from '../../src/model/layout.ts';
import { loadProject } from '../../src/project/project.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { verifyHooks } from '../../src/verify/index.ts';
import { bulletList, WORKSPACE } from '../support/files.ts';
import { CLAUDE, guarded, MIGRATIONS, settingsWith } from '../support/hooks.ts';
import { DIST, ScratchRepo, scratchDirectory } from '../support/scratch-repo.ts';

const GUARD = fs.readFileSync(path.join(DIST, 'guard.cjs'), 'utf8');

const rules = (...lines: string[]) => ({ 'AGENTS.md': bulletList(...lines) });
const installed = (files, config = {}, options = {}) =>
  new ScratchRepo(guarded(files, config, GUARD), options);

async function verify(repo: ScratchRepo, { env = {}, ...options } = {}) {
  const repository = openRepository(repo.root);
  const verification = await verifyHooks(repository, loadProject(repository), {
    hostEnv: { ...repo.env, ...env },
    releasedGuard: GUARD,
    ...options,
  });
  return {
    ...verification,
    causes: verification.problems.map(({ severity, cause }) => `${severity} ${cause}`),
  };
}

test('the guard is proven for every agent, in a package too, without a question', async () => {
  const repo = installed({ ...MIGRATIONS, ...WORKSPACE }, { agents: AGENT_IDS });
  const { passed, causes, results } = await verify(repo, {
    mayRun: () => Promise.reject(new Error('asked')),
  });
  expect({ passed, causes }).toEqual({ passed: true, causes: [] });
  expect(results).toMatchObject(AGENT_IDS.map((agent) => ({ agent, state: 'proven', by: 'guard' })));
});

test('staging, branches and a secret that only this machine has are probed, even without git', async () => {
  const files = {
    ...rules('Never commit `.env` or `*.json`.', 'Never commit on branch `main`.'),
    '.gitignore': '.env\n',
    '.env': 'KEY=1\n',
  };
  expect(await verify(installed(files, { agents: ['codex'] }, { git: false }))).toMatchObject({
    passed: true,
    causes: [],
  });
});

test('a rule against new files is proven beside rules whose probes need a file there', async () => {
  const files = rules(
    'Never create files in `old/`.',
    'Never delete `old/`.',
    'Never create `*.orig` files.',
  );
  expect(await verify(installed(files, { agents: ['codex'] }))).toMatchObject({ passed: true, causes: [] });
});

test('probes whose files would collide with directories are proven all the same', async () => {
  const lines = [
    'Never edit `out/gen`.',
    'Never edit `out/gen/*`.',
    'Never delete `out/gen/*/deep/`.',
    'Never edit `link/`.',
  ];
  const files = { ...rules(...lines), 'out/keep.txt': '', link: { linkTo: 'out' } };
  const { passed, results } = await verify(installed(files));
  expect({ passed, rules: results.length }).toEqual({ passed: true, rules: lines.length });
});

test('probing neither writes to the refusal log nor is swayed by a grant', async () => {
  const repo = installed(rules('Ask before running `make deploy`.'), { agents: ['codex'] });
  const grant = spawnSync(process.execPath, [GUARD_PATH, 'allow', 'run-make-deploy'], {
    cwd: repo.root,
    env: repo.env,
  });
  expect(grant.status).toBe(0);
  expect((await verify(repo)).passed).toBe(true);
  expect(readRefusals(repo.root)).toEqual([]);
});

test.each([
  ['error policy-outdated', rules('Never run `make deploy`.', 'Never run `make release`.')],
  ['error guard-edited', { [GUARD_PATH]: 'process.exit(2)' }],
  ['error not-registered', { [CLAUDE]: '{}' }],
  ['error personal-instructions', { 'CLAUDE.local.md': 'Be brief.\n', '.gitignore': 'CLAUDE.local.md\n' }],
])('%s fails the run, as its only problem', async (cause, change) => {
  const repo = installed(rules('Never run `make deploy`.')).write(change);
  expect(await verify(repo)).toMatchObject({ passed: false, causes: [cause] });
});

test('local causes: Node is missing, hooks are off in the home directory, Codex has not approved', async () => {
  const repo = installed(rules('Never run `make deploy`.'), { agents: ['claude-code', 'codex'] });
  const home = new ScratchRepo(
    { [CLAUDE]: '{"disableAllHooks":true}', '.codex/config.toml': 'model = "x"\n' },
    { git: false },
  );
  expect((await verify(repo, { env: { PATH: scratchDirectory() } })).causes).toEqual(['error node-missing']);
  expect((await verify(repo, { env: { HOME: home.root } })).causes).toEqual([
    'error switched-off',
    'warning not-approved',
  ]);
});

test('a sparse clone that leaves the guard out proves nothing', async () => {
  const repo = installed({ ...rules('Never run `make deploy`.'), 'src/a.ts': '' });
  repo.git('sparse-checkout', 'set', '--cone', 'src');
  expect(await verify(repo)).toMatchObject({ passed: false, causes: ['error not-checked-out'] });
});

test("a guard that is not this release's counts as the repository's code", async () => {
  const repo = new ScratchRepo(guarded(rules('Never run `make deploy`.'), {}, `${GUARD}\n// older\n`));
  expect(await verify(repo)).toMatchObject({ results: [{ state: 'unverified' }], causes: ['error not-run'] });
  expect((await verify(repo, { mayRun: async () => true })).passed).toBe(true);
});

test.each([
  ['only logs is a warning', 'cat > /dev/null', true, ['warning only-logs']],
  ['guards something else is left alone', "grep -q 'rm -rf' && exit 2; exit 0", true, []],
  [
    'blocks a harmless call is an error',
    "grep -q 'make deploy' && exit 2; exit 0",
    false,
    ['error blocks-allowed'],
  ],
])('beside the guard, a hook that %s', async (_, command, passed, causes) => {
  const repo = installed({ ...rules('Never run `make deploy`.'), [CLAUDE]: settingsWith(command) });
  expect(await verify(repo, { mayRun: async () => true })).toMatchObject({ passed, causes });
});
