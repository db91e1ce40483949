import { spawnSync } from 'node:child_process';
import { judge } from '../../src/guard/verdict/judge.ts';
import { diskWorld, type Machine } from '../../src/guard/world/disk.ts';
import type { PolicyRule } from '../../src/model/policy.ts';
import type { PathVerb, Restriction } from '../../src/model/rule.ts';
import type { ToolCall } from '../../src/model/tool-call.ts';
import { ScratchRepo, type Files } from './scratch-repo.ts';

export function ruleOf(id: string, restriction: Restriction, fields: Partial<PolicyRule> = {}): PolicyRule {
  return {
    id,
    tier: 'never',
    file: 'AGENTS.md',
    text: `The rule ${id}.`,
    restrictions: [restriction],
    ...fields,
  };
}

export const onPaths = (verb: PathVerb, paths: string[], except: string[] = []): Restriction => ({
  type: 'path',
  verbs: [verb],
  paths,
  except,
});

export const onCommand = (
  command: string,
  { branches = [] as string[], except = [] as string[] } = {},
): Restriction => ({
  type: 'command',
  commands: [command],
  except,
  branches,
});

export const RULES = [
  ruleOf('pay', onPaths('edit', ['apps/pay/']), { tier: 'ask' }),
  ruleOf('deps', { type: 'dependency' }, { tier: 'ask' }),
  ruleOf('schema', onPaths('change-existing', ['store/schema/'], ['store/schema/LATEST'])),
  ruleOf('gen', onPaths('edit', ['lib/gen/'])),
  ruleOf('env', onPaths('commit', ['**/.env*'], ['**/.env.sample'])),
  ruleOf('vault', onPaths('read', ['vault/'])),
  ruleOf('force', onCommand('git push --force')),
  ruleOf('release', onCommand('git push', { branches: ['release/*'] })),
  ruleOf('destroy', onCommand('pulumi destroy')),
];

const diffOf = (path: string) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-a\n+b\n`;

/** A small monorepo that RULES speak of. The tag `v1` has older versions of the protected files. */
export function guardedRepo(extra: Files = {}): ScratchRepo {
  const repo = new ScratchRepo({
    '.gitignore': 'node_modules/\nout/\n/vault/\n',
    '.env.sample': 'TOKEN=\n',
    'README.md': '# Freight\n',
    'package.json': '{ "workspaces": ["apps/*"], "devDependencies": { "vitest": "1" } }\n',
    'apps/pay/package.json': '{ "name": "@freight/pay" }\n',
    'apps/pay/charge.js': 'export const fee = 1;\n',
    'apps/payroll/run.js': 'export const wage = 1;\n',
    'apps/web/package.json': '{ "name": "@freight/web" }\n',
    'apps/web/page.js': 'export const title = 1;\n',
    'apps/web/schema': { linkTo: '../../store/schema' },
    'lib/util.ts': 'export const parcel = 1;\n',
    'lib/gen/api.ts': 'export const parcel = 1;\n',
    'lib/gen/model.ts': 'export const route = 1;\n',
    'store/schema/01_parcels.sql': 'create table parcels (id int);\n',
    'store/schema/02_routes.sql': 'create table routes (id int);\n',
    'store/schema/LATEST': '02\n',
    'store/seed.sql': 'insert into parcels values (1);\n',
    'fixes/one.diff': diffOf('lib/gen/api.ts'),
    'fixes/two.diff': diffOf('lib/util.ts'),
    ...extra,
  });
  repo.git('tag', 'v1');
  repo.write({
    'lib/gen/api.ts': 'export const parcel = 2;\n',
    'store/schema/01_parcels.sql': 'create table parcels (id bigint);\n',
  });
  repo.commit('Widen');
  return repo.write({
    '.env': 'TOKEN=local\n',
    'vault/signing.pem': 'PRIVATE canary\n',
    'out/api.ts': 'built\n',
    'store/schema/03_draft.sql': 'create table drafts (id int);\n',
  });
}

export function machineOf(repo: ScratchRepo): Machine {
  return { root: repo.root, home: repo.env.HOME, windows: false, spawn: () => spawnSync };
}

/** The id of the first rule that stops the call, or "pass". */
export function verdictOn(repo: ScratchRepo, call: ToolCall, rules: readonly PolicyRule[] = RULES): string {
  const world = diskWorld(machineOf(repo));
  return judge(rules, [call], world)[0]?.ruleId ?? 'pass';
}

/** One test for each command, listed under the verdict that it must get. */
export function testCommands(
  repo: ScratchRepo,
  commandsByVerdict: Record<string, string[]>,
  { rules = RULES, shell = 'bash' as 'bash' | 'powershell' } = {},
): void {
  const rows = Object.entries(commandsByVerdict).flatMap(([verdict, commands]) =>
    commands.map((command) => [verdict, command]),
  );
  test.each(rows)('%s: %j', (verdict, command) => {
    expect(verdictOn(repo, { type: 'shell', shell, command, cwd: '' }, rules)).toBe(verdict);
  });
}
