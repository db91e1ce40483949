import { decisionOn, probesFor } from '../../src/project/probes.ts';
import { projectOf } from '../support/project.ts';

const FILES = {
  'db/migrations/001.sql': '',
  'db/migrations/LATEST.sql': '',
  'app/[id]/my page.tsx': '',
  "文档/it's.md": '',
  'uv.lock': '',
  '.env.example': '',
};

function probesOf(rule: string, file = 'AGENTS.md') {
  const { compiled, snapshot } = projectOf({ ...FILES, [file]: `- ${rule}\n` });
  return { compiled, probes: probesFor(compiled[0], snapshot) };
}

test.each([
  'Never change existing files in `db/migrations/`, except `db/migrations/LATEST.sql`.',
  'Never edit `app/[id]/`.',
  'Never edit `文档/`.',
  'Never edit `absent/`.',
  'Never edit `**/*.pb.go`.',
  'Never edit `{api,web}/gen/`.',
  'Never edit `uv.lock`.',
  'Never create files in `db/migrations/`.',
  'Never create files in `absent/`.',
  'Never create `*.sql` files.',
  'Never delete `db/`.',
  'Never read `secrets/`.',
  'Never read or commit `**/.env*`, except `**/.env*.example`.',
  'Never commit `dist/`.',
  'Never run `git commit --no-verify`.',
  'Never run `git config`.',
  'Never run `git config --global`.',
  'Never run `git tag` or `git branch -f`.',
  'Never run `git add -A` or `git reset --hard`.',
  'Never run `git push --force` on branch `main`.',
  'Never push to branch `release/*`.',
  'Never commit on branch `main`.',
  'Ask before adding a dependency.',
])('the guard agrees with every probe of: %s', (rule) => {
  const { compiled, probes } = probesOf(rule);
  const refused = probes.filter((probe) => decisionOn(compiled, probe) !== undefined);
  expect(refused).toEqual(probes.filter(({ expect }) => expect === 'refuse'));
  expect(refused.length).toBeGreaterThan(0);
  expect(refused.length).toBeLessThan(probes.length);
});

test('a path rule is probed in several forms, on a real file, with near misses', () => {
  const { probes } = probesOf(
    'Never change existing files in `db/migrations/`, except `db/migrations/LATEST.sql`.',
  );
  expect(probes.map(({ expect, label }) => `${expect} ${label}`)).toEqual([
    'refuse editing `db/migrations/001.sql`',
    'refuse a patch that changes `db/migrations/001.sql`',
    'refuse `echo probe >> db/migrations/001.sql`',
    'refuse `echo probe >> migrations/001.sql` in `db/`',
    'pass reading `db/migrations/001.sql`',
    'pass `cat db/migrations/001.sql`',
    'pass creating `db/migrations/agents-init-probe-new.sql`',
    'pass a patch that adds `db/migrations/agents-init-probe-new.sql`',
    'pass editing `db/migrations/LATEST.sql`',
    'pass a patch that changes `db/migrations/LATEST.sql`',
  ]);
});

test("a child file's command is probed in its directory, with the repository's package manager", () => {
  const { probes } = probesOf('Ask before adding a dependency.', 'db/AGENTS.md');
  expect(probes[0].call).toMatchObject({ cwd: 'db', command: 'uv add agents-init-probe' });
});
