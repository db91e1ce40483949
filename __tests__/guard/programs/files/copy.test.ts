import { guardedRepo, testCommands } from '../../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('copying, moving and linking', () => {
  testCommands(repo, {
    gen: [
      'cp out/api.ts lib/gen',
      'cp -a out/. lib/gen/',
      'cp -rT out lib/gen',
      'cp --target-directory=lib/gen README.md',
      'mkdir -p stage/gen && cp out/api.ts stage/gen/ && cp -r stage/gen lib/',
      'mv lib/gen lib/generated',
      'mv lib attic',
      'mv -t out lib/gen/api.ts',
      'install -D out/api.ts lib/gen/v2/api.ts',
      'ln -sf ../util.ts lib/gen/api.ts',
      'cd lib/gen && ln -s ../util.ts',
      'rsync -a out/ lib/gen/',
      'mkdir empty && rsync -a --delete empty/ lib/',
    ],
    schema: [
      'cp store/schema/02_routes.sql store/schema/01_parcels.sql',
      'mv store/schema/02_routes.sql{,.off}',
    ],
    pay: ['cp README.md apps/pay/'],
    pass: [
      'cp -r lib/gen out/',
      'cp -r lib out/lib',
      'cp -n out/api.ts lib/gen/api.ts',
      'cp out/api.ts lib/',
      'cp -r out/. lib/',
      'mv apps/payroll apps/wages',
      'ln -s lib/gen/api.ts api.ts',
      'cp --update=none out/api.ts lib/gen/',
      'rsync -a --delete lib/gen/ out/',
      'mkdir empty && rsync -a --delete --exclude gen empty/ lib/',
      'cp store/schema/02_routes.sql store/schema/04_more.sql && sed -i s/routes/more/ store/schema/04_more.sql',
      'mv store/schema/03_draft.sql store/schema/03_drafts.sql',
    ],
  });
});
