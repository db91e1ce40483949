import { markdownHazard } from '../../../src/project/survey/markdown-hazard.ts';
import { Snapshot } from '../../../src/repo/snapshot.ts';
import { emptyFiles } from '../../support/files.ts';

test.each([
  ['node-pg-migrate', { 'package.json': '{"dependencies":{"node-pg-migrate":"7"}}' }, 'migrations', 'src'],
  ['drizzle-kit', emptyFiles('drizzle/meta/_journal.json'), 'drizzle/meta', 'drizzle'],
  [
    'drizzle-kit',
    { 'drizzle.config.ts': "export default { schema: './src/schema', out: './drizzle' }" },
    'src/schema',
    'drizzle',
  ],
  ['Helm', emptyFiles('charts/shop/Chart.yaml'), 'charts/shop/templates/jobs', 'charts/shop'],
  ['Hugo', emptyFiles('hugo.toml'), 'data', 'scripts'],
  ['Hugo', emptyFiles('site/config.toml', 'site/archetypes/a.md'), 'site/content/posts', 'content'],
  ['Android', emptyFiles('app/src/main/AndroidManifest.xml'), 'app/src/main/res/values', 'app'],
  ['MkDocs', emptyFiles('mkdocs.yml'), 'docs/guide', 'src'],
  ['MkDocs', { 'mkdocs.yml': 'docs_dir: manual\n' }, 'manual', 'docs'],
  ['Eleventy', emptyFiles('site/eleventy.config.js'), 'site', 'api'],
  ['Docusaurus', emptyFiles('web/docusaurus.config.ts'), 'web/docs', 'web'],
  ['npm', { 'lib/package.json': '{"files":["./src"]}' }, 'lib/src/db', 'lib'],
  [
    'npm',
    { 'lib/package.json': '{"main":"a.js"}', 'app/package.json': '{"main":"a.js","private":true}' },
    'lib',
    'app',
  ],
  ['Supabase', emptyFiles('supabase/config.toml'), 'supabase/migrations', 'supabase'],
  [
    'go:embed',
    { 'store/db.go': 'package store\n\n//go:embed migration\nvar files embed.FS' },
    'store/migration',
    'store',
  ],
  ['go:embed', { 'db/db.go': '//go:embed all:seeds sql/*.sql' }, 'db/seeds', 'db/sql'],
  ['archive', emptyFiles('pom.xml'), 'src/main/resources/db/migration', 'src/main/java'],
  ['served', emptyFiles('Gemfile'), 'public', 'app'],
  ['a tool writes', { 'src/generated/a.ts': '// generated' }, 'src/generated', 'src'],
  ['git would ignore', { '.gitignore': 'build/' }, 'build', 'src'],
])('%s, given %j: a Markdown file does harm in %s, and none in %s', (cause, files, harmful, harmless) => {
  const snapshot = Snapshot.of(files);
  expect(markdownHazard(snapshot, harmful)).toContain(cause);
  expect(markdownHazard(snapshot, harmless)).toBeUndefined();
});

test.each([
  ['Django', emptyFiles('manage.py', 'fleet/migrations/0001_initial.py'), 'fleet/migrations'],
  ['Rails', emptyFiles('Gemfile', 'db/migrate/1_a.rb'), 'db/migrate'],
  ['Alembic', emptyFiles('alembic/versions/ab_a.py'), 'alembic/versions'],
  ['Knex', { 'package.json': '{"dependencies":{"knex":"3"}}', 'migrations/1_a.js': '' }, 'migrations'],
  ['Prisma', emptyFiles('package.json', 'prisma/migrations/1_a/migration.sql'), 'prisma/migrations'],
  ['Flyway', emptyFiles('sql/V1__a.sql'), 'sql'],
  ['golang-migrate', emptyFiles('go.mod', 'main.go', 'migrations/1_a.up.sql'), 'migrations'],
])("%s's migrations take no harm", (_, files, directory) => {
  expect(markdownHazard(Snapshot.of(files), directory)).toBeUndefined();
});
