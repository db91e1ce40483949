import { migrationPaths } from '../../../../src/project/survey/paths/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { emptyFiles } from '../../../support/files.ts';
import { groupsInBrief } from './groups.ts';

describe('migrations', () => {
  test.each([
    ['Rails', ['db/migrate/20300101000000_create_trucks.rb', 'db/schema.rb'], ['db/migrate/']],
    ['Laravel', ['database/migrations/2030_01_01_000000_create_trucks.php'], ['database/migrations/']],
    ['Doctrine', ['migrations/Version20300101000000.php'], ['migrations/']],
    ['Ecto', ['priv/repo/migrations/20300101000000_add.exs'], ['priv/repo/migrations/']],
    [
      'Prisma',
      ['prisma/migrations/20300101_init/migration.sql', 'prisma/migrations/migration_lock.toml'],
      ['prisma/migrations/'],
    ],
    ['Alembic', ['alembic/env.py', 'alembic/versions/ab12cd_init.py'], ['alembic/versions/']],
    ['Flask-Migrate', ['migrations/env.py', 'migrations/versions/9f_init.py'], ['migrations/versions/']],
    [
      'golang-migrate in any directory',
      ['schema/000001_init.up.sql', 'schema/000001_init.down.sql'],
      ['schema/'],
    ],
    [
      'Drizzle',
      ['drizzle/0000_odd_name.sql', 'drizzle/meta/0000_snapshot.json', 'drizzle/meta/_journal.json'],
      ['drizzle/ -drizzle/meta/_journal.json'],
    ],
    [
      'Entity Framework',
      ['Data/Migrations/20300101_Init.cs', 'Data/Migrations/ShopModelSnapshot.cs'],
      ['Data/Migrations/ -Data/Migrations/ShopModelSnapshot.cs'],
    ],
    ['Flyway', ['sql/V1__init.sql', 'sql/R__views.sql', 'sql/R__grants.sql'], ['sql/ -sql/R__*']],
    [
      'Liquibase',
      ['db/changelog/db.changelog-master.yaml', 'db/changelog/changes/001-init.yaml'],
      ['db/changelog/ -db/changelog/db.changelog-master.yaml'],
    ],
    [
      'Java under com.example',
      ['src/main/java/com/example/migration/V2__Fill.java'],
      ['src/main/java/com/example/migration/'],
    ],
    [
      'two systems',
      ['pg/migrations/1_a.sql', 'olap/ch/migrations/one/1_a.up.sql'],
      ['olap/ch/migrations/ pg/migrations/'],
    ],
    [
      'the program that runs them',
      ['migrations/1_a.sql', 'migrations/run.go', 'migrations/run_test.go'],
      ['migrations/ -migrations/*.go'],
    ],
    ['spaces and other scripts', ['数据 库/migrations/001_初始.sql'], ['数据 库/migrations/']],
    [
      'schema dumps, which must keep changing',
      [
        'store/migration/pg/1.2/00_a.sql',
        'store/migration/pg/LATEST.sql',
        'store/migration/lite/1.2/00_a.sql',
        'store/migration/lite/LATEST.sql',
      ],
      ['store/migration/ -store/migration/*/LATEST.sql'],
    ],
    [
      'many Django apps as one glob that spares the test fixture',
      [
        ...['fleet', 'routes', 'users'].map((app) => `site/${app}/migrations/0001_initial.py`),
        'site/blog/migrations/__init__.py',
        'site/core/tests/plugin/migrations/0001_initial.py',
      ],
      ['site/*/migrations/'],
    ],
    [
      'no glob where it would catch something else',
      [...['a', 'b', 'c'].map((app) => `${app}/migrations/0001_x.py`), 'docs/migrations/guide.md'],
      ['a/migrations/ b/migrations/ c/migrations/'],
    ],
    [
      'apps at several depths',
      ['a', 'b/c', 'd/e/f'].map((app) => `src/${app}/migrations/1_x.py`),
      ['src/**/migrations/'],
    ],
    [
      'mostly other code',
      ['src/migrate/v2.ts', 'src/migrate/plan.ts', 'src/migrate/apply.ts'],
      ['? src/migrate/'],
    ],
    [
      'look-alikes',
      [
        'db/migrations_old/001_a.sql',
        'db/old_migrations/001_a.sql',
        'web/v4-migration/page.tsx',
        'guide/migrations/v2.md',
        'lib/migrations/runner.py',
      ],
      [],
    ],
    [
      'fixtures',
      [
        'api/test/fixtures/db/migrations/001_a.sql',
        'spec/dummy/db/migrate/1_a.rb',
        'examples/blog/migrations/1_a.sql',
        'pkg/testdata/1_a.up.sql',
      ],
      [],
    ],
  ])('%s', (_, files, expected) => {
    expect(groupsInBrief(migrationPaths(Snapshot.of(emptyFiles(...files))))).toEqual(expected);
  });
});
