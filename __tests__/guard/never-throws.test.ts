import fc from 'fast-check';
import { judgeOnPaper } from '../../src/guard/index.ts';
import { FUZZ_TIMEOUT, fuzzSettings } from '../support/fuzz.ts';
import { onCommand, ruleOf, RULES } from '../support/guarded-repo.ts';

const PROGRAMS =
  `rm cp mv ln sed awk perl find fd xargs grep rg git tar rsync patch make npm pnpm yarn pip uv env bash pwsh cmd
  python node cat head tail sort cut tr printf echo ls seq cd pushd popd read eval test [ prettier rename curl chmod
  just turbo zip unzip gzip jq sd mktemp mise su source wait Select-String iex
  Remove-Item gci Set-Content Copy-Item constructor __proto__ toString`.split(/\s+/);

const WORDS =
  `-c -e -i -r -f -n -p -I -C -- - -exec -name -regex -not ( ) ! {} + \\; add commit push checkout apply rm run . .. /
  lib lib/gen/api.ts * ** [ [a- [[:x:]] {a,b} {1..9} {z..a} ~ $x "$@" \${x%*} \${x/a/b} \${x[1]} $( \` ' " \\ s/(/ s/a/\\9/
  -L -newer -size -printf -fprint -mtime xf cf reset --hard archive grep clean !(a) $((x++)) \${x:1:-1} \${@:2} =~ -v -q IFS=
  /a/d s{a}{b} \\Q os.walk( => env. import as
  %s %99999d x=1 0 -1 1e99 :/ :! open( f'{ Path( .join( def for in , = \uFFFF \0 é`.split(/\s+/);

const OPERATORS =
  '; \n | && || & > < <<E <<< <( { } if then fi do done while case esac f() [[ ]] (( ))'.split(' ');

const word = fc.oneof(
  { arbitrary: fc.constantFrom(...WORDS, ...PROGRAMS), weight: 9 },
  { arbitrary: fc.string(), weight: 1 },
);
const quoted = fc.array(word).map((words) => `'${words.join(' ').replaceAll("'", '"')}'`);
const command = fc.tuple(
  fc.constantFrom(...PROGRAMS),
  fc.array(fc.oneof(word, word, quoted), { maxLength: 6 }),
  fc.constantFrom(...OPERATORS, ...Array(20).fill('| xargs rm;')),
);
const script = fc.array(command, { maxLength: 4 }).map((parts) => parts.flat(2).join(' '));

test(
  'no script and no rule makes the guard throw',
  () => {
    const files = ['lib/gen/api.ts', 'store/schema/01.sql', 'package.json'];
    const property = fc.property(
      script,
      script,
      fc.constantFrom('bash', 'bash', 'powershell'),
      (text, ruleCommand, shell) => {
        const rules = [...RULES, ruleOf('odd', onCommand(ruleCommand))];
        expect(() =>
          judgeOnPaper({ rules }, { type: 'shell', shell, command: text, cwd: '' }, { files }),
        ).not.toThrow();
      },
    );
    fc.assert(property, fuzzSettings(1, 1000));
  },
  FUZZ_TIMEOUT,
);
