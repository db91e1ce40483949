import { surveyRepository } from '../../../src/project/survey/index.ts';
import { emptyFiles, packageJson } from '../../support/files.ts';
import { projectOf } from '../../support/project.ts';

describe('child directories', () => {
  test.each([
    ['a protected directory', emptyFiles('db/migrations/1_a.sql'), ['db/migrations']],
    [
      'none for each of many apps',
      emptyFiles(...['a', 'b', 'c'].map((app) => `${app}/migrations/1_a.py`)),
      [],
    ],
    [
      'none that would be embedded',
      { 'store/db.go': '//go:embed migration', 'store/migration/1_a.sql': '' },
      [],
    ],
    [
      'packages with checks of their own',
      {
        'package.json': '{"workspaces":["*"]}',
        'api/package.json': packageJson({ test: 'jest' }),
        'types/package.json': '{}',
        'e2e/package.json': packageJson({ test: 'x' }),
      },
      ['api'],
    ],
    [
      'none for a crate that the root explains',
      { 'Cargo.toml': '[workspace]\nmembers = ["core"]', 'core/Cargo.toml': '[package]\nname = "core"' },
      [],
    ],
  ])('%s', (_, files, expected) => {
    expect(surveyRepository(projectOf(files)).childDirectories.map(({ directory }) => directory)).toEqual(
      expected,
    );
  });
});
