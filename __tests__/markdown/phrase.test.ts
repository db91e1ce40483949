import fc from 'fast-check';
import { guidanceMark, phraseRule, tierHeading } from '../../src/markdown/phrase.ts';
import { LANGUAGES } from '../../src/model/config.ts';
import { TIERS, type PathVerb, type Restriction } from '../../src/model/rule.ts';
import { fuzzSettings } from '../support/fuzz.ts';
import { projectOf } from '../support/project.ts';
import { rulesIn } from '../support/rules.ts';

const path = (verbs: PathVerb[], paths: string[], except: string[] = []): Restriction => ({
  type: 'path',
  verbs,
  paths,
  except,
});
const command = (commands: string[], branches: string[] = []): Restriction => ({
  type: 'command',
  commands,
  except: [],
  branches,
});

test.each([
  ['never', path(['edit'], ['gen/']), 'Never edit `gen/`.', '禁止编辑 `gen/`。'],
  [
    'ask',
    path(['delete'], ['a/', 'b/', 'c/']),
    'Ask before deleting `a/`, `b/` or `c/`.',
    '删除 `a/`、`b/` 或 `c/` 前先询问。',
  ],
  [
    'never',
    path(['read', 'commit'], ['**/.env*'], ['**/.env.example']),
    'Never read or commit `**/.env*`, except `**/.env.example`.',
    '禁止读取或提交 `**/.env*`（不包括 `**/.env.example`）。',
  ],
  [
    'never',
    path(['change-existing'], ['db/']),
    'Never change existing files in `db/`.',
    '禁止修改 `db/` 中的已有文件。',
  ],
  ['never', path(['create'], ['old/']), 'Never create files in `old/`.', '禁止在 `old/` 中新建文件。'],
  ['never', path(['edit'], ['BUILD']), 'Never edit the path `BUILD`.', '禁止编辑路径 `BUILD`。'],
  ['never', path(['edit'], ['.pem']), 'Never edit the path `.pem`.', '禁止编辑路径 `.pem`。'],
  ['never', command(['git push'], ['main']), 'Never push to branch `main`.', '禁止推送到分支 `main`。'],
  ['ask', { type: 'dependency' }, 'Ask before adding a dependency.', '添加依赖前先询问。'],
] as const)('wording of %s %j', (tier, restriction, english, chinese) => {
  expect(phraseRule({ tier, restriction }, 'en')).toBe(english);
  expect(phraseRule({ tier, restriction }, 'zh')).toBe(chinese);
});

test.each(LANGUAGES)('the headings and the guidance mark read back in %s', (language) => {
  const markdown = TIERS.map(
    (tier) => `## ${tierHeading(tier, language)}\n\n- \`git push\` ${guidanceMark(language)}\n`,
  );
  expect(rulesIn(markdown.join('\n'))).toMatchObject(TIERS.map((tier) => ({ tier, kind: 'guidance' })));
});

describe('a written rule reads back', () => {
  const someOf = <T>(item: fc.Arbitrary<T>, minLength = 1) =>
    fc.uniqueArray(item, { minLength, maxLength: 3 });
  const segment = fc.constantFrom(
    ...'src|db|migrations|main|never|[id]|(shop)|my docs|数据|é|*|**|{a,b}|.env*|a.b.ts|BUILD|go|_x_|v1.2|.pem|@types|$id'.split(
      '|',
    ),
  );
  const pattern = fc
    .tuple(fc.array(segment, { minLength: 1, maxLength: 3 }), fc.constantFrom('', '/'))
    .map(([parts, end]) => parts.join('/') + end)
    .filter((text) => /\p{L}/u.test(text));
  const verbs = fc.constantFrom<PathVerb[]>(
    ['edit'],
    ['change-existing'],
    ['create'],
    ['delete'],
    ['read'],
    ['commit'],
    ['read', 'commit'],
    ['edit', 'read', 'commit'],
  );
  const commandLine = fc.constantFrom(
    ...'git push|git push --force|make|make db-reset ENV=prod|./deploy.sh|bin/rails db:drop|pnpm --filter @a/b run x|rm -rf /|my_tool|git add .|psql -c "drop table t"'.split(
      '|',
    ),
  );
  const branch = fc.constantFrom('main', 'live', 'release/*', 'team/x', 'v2.x');
  const restriction = fc.oneof(
    fc.tuple(verbs, someOf(pattern), someOf(pattern, 0)).map(([verbs, paths, except]) =>
      path(
        verbs,
        paths,
        except.filter((one) => !paths.includes(one)),
      ),
    ),
    someOf(commandLine).map((commands) => command(commands)),
    fc
      .tuple(fc.constantFrom('git push', 'git commit', 'git push --force'), someOf(branch))
      .map(([git, branches]) => command([git], branches)),
    fc.constant<Restriction>({ type: 'dependency' }),
  );
  const note = fc.option(
    fc.constantFrom(
      'run `buf generate`',
      'it is fine in CI, unless asked',
      'Never run `ls`. Really',
      '它们已在生产环境运行',
      '本番で実行済み',
      '`@team`',
      'see (a) and b: c',
    ),
    { nil: undefined },
  );
  const rule = fc.record({
    tier: fc.constantFrom('ask', 'never'),
    restriction,
    instead: note,
    why: note,
    who: note,
  });

  test('as the same restriction, notes and policy in both languages', () => {
    fc.assert(
      fc.property(rule, fc.boolean(), (written, underHeading) => {
        const [english, chinese] = LANGUAGES.map((language) => {
          const heading = underHeading ? `## ${tierHeading(written.tier, language)}\n\n` : '';
          const { rules, compiled } = projectOf({
            'AGENTS.md': `${heading}- ${phraseRule(written, language)}\n`,
          });
          const read = rules.map(({ tier, restrictions: [restriction], instead, why, who }) => ({
            tier,
            restriction,
            instead,
            why,
            who,
          }));
          expect(read).toEqual([written]);
          return compiled.map((policyRule) => ({ ...policyRule, text: '' }));
        });
        expect(english).toHaveLength(1);
        expect(chinese).toEqual(english);
      }),
      fuzzSettings(20261225, 200),
    );
  });
});
