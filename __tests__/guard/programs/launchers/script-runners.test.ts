import { guardedRepo, testCommands } from '../../../support/guarded-repo.ts';

describe('tasks', () => {
  const scripts = {
    down: 'pulumi destroy',
    both: 'run-s build down',
    side: 'concurrently npm:build npm:down',
  };
  const withTasks = guardedRepo({
    'package.json': JSON.stringify({ workspaces: ['apps/*'], scripts }),
    'apps/web/package.json': JSON.stringify({ name: 'web', scripts: { wipe: 'pulumi destroy' } }),
    Makefile: 'TOOL ?= pulumi\r\ndown-%:\r\n\t$(TOOL) destroy -s $*\r\ninclude ops.mk\r\n%:\r\n\t@:\r\n',
    'ops.mk': 'nuke:\n\tpulumi destroy\n',
    justfile:
      'check:\n  just check\n\ndown stack="dev": check\n  @pulumi destroy -s {{stack}}\n\nall: check down\n',
    'down.sh': 'pulumi destroy\n',
  });
  testCommands(withTasks, {
    destroy: [
      'npm run both',
      'npm run side',
      'node --run down',
      'npx turbo run wipe',
      'pnpm turbo build wipe --filter=web',
      'make down-dev',
      'make nuke',
      'just down prod',
      'cd lib && just all',
      'source down.sh',
    ],
    pass: [
      'npx turbo run wipe --dry',
      'TOOL=echo make down-dev',
      'make other',
      'just',
      'just --dry-run down',
    ],
  });
});
