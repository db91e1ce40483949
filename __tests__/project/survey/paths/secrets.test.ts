import { coversPath } from '../../../../src/model/path-pattern.ts';
import { secretPaths } from '../../../../src/project/survey/paths/index.ts';
import { Snapshot } from '../../../../src/repo/snapshot.ts';
import { emptyFiles } from '../../../support/files.ts';

describe('secrets', () => {
  const isSecret = (files: Record<string, string>, path: string) =>
    secretPaths(Snapshot.of(files)).some((group) => group.confident && coversPath(group, path));

  test.each([
    [
      'env files, and none of their templates',
      { '.gitignore': '.env*\n!.env*.example\n', ...emptyFiles('.env.dev.example', 'api/.env.sample') },
      ['.env', 'api/.env.local'],
      ['.env.dev.example', 'api/.env.sample', 'web/.env.example'],
    ],
    ['a .env that nobody has ignored yet', emptyFiles('.env', '.env.example'), ['.env'], ['.env.example']],
    [
      'shared defaults stay readable',
      { '.gitignore': '.env.local\n', ...emptyFiles('.env', '.env.test', '.env.ci') },
      ['.env.local'],
      ['.env', '.env.test', '.env.ci'],
    ],
    ['fixtures stay readable', { '.gitignore': '/.env\n', 'test/app/.env': '' }, ['.env'], ['test/app/.env']],
    [
      'the real settings file, in a repository with no .env',
      {
        '.gitignore': '/site/configuration.py\n/site/notes.txt\n',
        'site/configuration_example.py': "SECRET_KEY = ''",
        'site/notes.example.txt': 'token',
      },
      ['site/configuration.py'],
      ['site/configuration_example.py', 'site/notes.txt', '.env'],
    ],
    [
      'keys that .gitignore names',
      {
        '.gitignore': '/config/master.key\r\n/secrets/\r\n*.pem\r\n',
        ...emptyFiles('test/cert.pem', 'docs/secrets.md'),
      },
      ['config/master.key', 'secrets/prod.json'],
      ['test/cert.pem', 'docs/secrets.md'],
    ],
    ["a template's wildcard alone is not enough", { '.gitignore': '*.pem\n' }, [], ['a.pem']],
  ])('%s', (_, files, secret, open) => {
    expect([...secret, ...open].filter((path) => isSecret(files, path))).toEqual(secret);
  });
});
