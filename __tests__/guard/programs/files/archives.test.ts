import { guardedRepo, testCommands } from '../../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('archives', () => {
  testCommands(repo, {
    gen: [
      'gzip lib/gen/api.ts',
      'tar xzf bundle.tgz -C lib/gen',
      'tar cf - -C out . | tar xf - -C lib/gen',
      'tar -czf lib/gen/all.tgz out',
      'unzip -o bundle.zip -d lib/gen',
      '7z x bundle.7z -olib/gen',
    ],
    schema: [
      'tar cf out/all.tar store/schema --remove-files',
      'zip -m out/all.zip store/schema/02_routes.sql',
      'zstd --rm store/schema/02_routes.sql',
      'cp README.md out/02_routes.sql && tar cf - -C out . | tar xf - -C store/schema',
      '(cd store && tar cf - schema) | gzip | gunzip | (cd store && tar xf -)',
      'tar czf out/s.tgz store/schema && tar xzf out/s.tgz --strip-components=1 -C store',
      'zip -r out/s.zip store && unzip -o out/s.zip',
    ],
    pass: [
      'tar cf - -C out . | tar xf - -C store/schema',
      'tar cf - store | tar xkf -',
      'tar cf - --exclude=schema store | tar xf -',
      'zstd store/schema/02_routes.sql -o out/routes.zst',
      'tar czf out/gen.tgz lib/gen',
      'tar tzf bundle.tgz lib/gen',
      'tar xzf bundle.tgz -C out',
      'gzip -c lib/gen/api.ts > out/api.gz',
    ],
  });
});
