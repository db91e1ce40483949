import { guardedRepo, onPaths, ruleOf, testCommands, verdictOn } from '../../support/guarded-repo.ts';

describe('a rule against new files', () => {
  const repo = guardedRepo();
  const rules = [ruleOf('closed', onPaths('create', ['apps/payroll/'], ['apps/payroll/NOTES.md']))];

  testCommands(
    repo,
    {
      closed: [
        'touch apps/payroll/new.js',
        'cd apps/payroll && echo 1 > new.js',
        'cp lib/util.ts apps/payroll/',
        'mv lib/util.ts apps/payroll/util.ts',
        'git mv apps/payroll/run.js apps/payroll/walk.js',
      ],
      pass: [
        'echo 1 >> apps/payroll/run.js',
        'sed -i s/1/2/ apps/payroll/run.js',
        'rm apps/payroll/run.js',
        'mv apps/payroll/run.js lib/',
        'touch apps/payroll/NOTES.md apps/pay/new.js',
        'echo 1 > apps/payroll/scratch && rm apps/payroll/scratch',
      ],
    },
    { rules },
  );

  test('tells a new file from an old one for the file tool', () => {
    const verdicts = ['new.js', 'run.js'].map((path) =>
      verdictOn(repo, { type: 'write', path, cwd: 'apps/payroll' }, rules),
    );
    expect(verdicts).toEqual(['closed', 'pass']);
  });
});
