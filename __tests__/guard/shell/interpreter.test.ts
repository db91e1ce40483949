import { guardedRepo, testCommands } from '../../support/guarded-repo.ts';

const repo = guardedRepo();

describe('structure', () => {
  testCommands(repo, {
    gen: [
      'echo x >| lib/gen/api.ts',
      'echo x &> lib/gen/log.txt',
      'ls 2> lib/gen/errors.txt',
      'exec 3> lib/gen/api.ts',
      '> lib/gen/api.ts',
      '{ echo a; echo b; } >> lib/gen/api.ts',
      'true && (echo x | cat > lib/gen/new.ts) &',
      'echo "$(rm lib/gen/api.ts)"',
      'echo `rm lib/gen/api.ts`',
      'cat <<END\n$(rm lib/gen/api.ts)\nEND',
      'echo $(( $(rm lib/gen/api.ts) + 1 ))',
      'diff <(rm lib/gen/api.ts) README.md',
      'echo x | tee >(cat > lib/gen/api.ts)',
      'wipe() { rm "$1"; }; wipe lib/gen/api.ts',
      'eval "rm lib/gen/api.ts"',
      'grep -q absent lib/gen/api.ts || echo absent >> lib/gen/api.ts',
      'for f in lib/*/*.ts; do [[ $f =~ ^lib/(gen|x)/ ]] && rm "$f"; done',
      "trap 'rm lib/gen/api.ts' EXIT",
      'case $MODE in clean) rm lib/gen/api.ts ;; esac',
      'if make check; then :; else rm lib/gen/api.ts; fi',
      'until false; do rm lib/gen/api.ts; done',
      'for ((i = 0; i < 3; i++)); do touch lib/gen/part$i.ts; done',
      'npm test || exit 1; rm lib/gen/api.ts',
      'npm test && exit 0; rm lib/gen/api.ts',
      'rm lib/gen/api.ts\nif then (',
      '\\rm lib/gen/api.ts',
      '/bin/rm -- lib/gen/api.ts',
    ],
    pass: [
      "echo 'rm lib/gen/api.ts' # > lib/gen/api.ts",
      "cat <<'END'\n$(rm lib/gen/api.ts)\nEND",
      'wipe() { rm lib/gen/api.ts; }',
      'grep -q parcel lib/gen/api.ts || echo parcel >> lib/gen/api.ts',
      '[ -s lib/gen/api.ts ] || echo x > lib/gen/api.ts',
      'for f in apps/*/*.js; do if grep -q wage "$f"; then echo >> "$f"; fi; done',
      'for f in apps/*/*.js; do echo "$f" | grep -q /pay/ && continue; echo >> "$f"; done',
      'for f in apps/*/*.js; do [[ $f =~ /pay/ ]] || echo >> "$f"; done',
      'false && rm lib/gen/api.ts',
      '[ -f lib/gen/api.ts ] || touch lib/gen/other.ts',
      '[[ -d lib/gen && ! -f lib/gen/api.ts ]] && rm -r lib/gen',
      'exit 0; rm lib/gen/api.ts',
      '[[ lib/gen/api.ts > lib/gen/model.ts ]]',
      'cat lib/gen/api.ts 2>&1 >/dev/null 1>&-',
      'again() { again; }; again',
      'while true; do sleep 1; done',
    ],
  });
});

describe('directories', () => {
  testCommands(repo, {
    gen: [
      'cd lib; cd gen; rm api.ts',
      'cd lib/gen && cd ../.. && cd - && rm api.ts',
      'cd nowhere; rm lib/gen/api.ts',
      'cd nowhere || cd lib; rm gen/api.ts',
      'cd lib || exit 1; rm gen/api.ts',
      '(cd apps/web); rm lib/gen/api.ts',
      'cd apps/web | cat; rm lib/gen/api.ts',
      'pushd lib >/dev/null && rm gen/api.ts',
      'cd "$(git rev-parse --show-toplevel)/lib" && rm gen/api.ts',
      'cd "$(dirname lib/gen/api.ts)" && rm api.ts',
      'mkdir -p a/b && cd a/b && rm ../../lib/gen/api.ts',
      'rm "$PWD/lib/gen/api.ts"',
      'rm "$(pwd)"/lib/./gen//api.ts',
      'cd apps/web/schema && cd .. && rm ../../lib/gen/api.ts',
      'ln -s lib/gen shortcut && rm shortcut/api.ts',
    ],
    schema: [
      'rm apps/web/schema/01_parcels.sql',
      'rm -r apps/web/schema/',
      'cd apps/web/schema && rm ../schema/02_routes.sql',
    ],
    pass: [
      'cd nowhere && rm lib/gen/api.ts',
      'cd out && rm -rf lib/gen',
      'cd "$SOMEWHERE" && rm -rf lib/gen',
      'cd "$(mktemp -d)" && mkdir -p lib/gen && touch lib/gen/a.ts',
      'git clone ../other copy; cd copy; rm -rf lib/gen',
      '(cd lib/gen && ls) > listing.txt',
      'cd && rm -rf lib/gen',
      'rm apps/web/schema',
      'rm -rf apps/web',
    ],
  });
});
