import type { Language } from '../model/config.ts';
import { code } from '../model/prose.ts';
import { TIER_NAMES, type PathVerb, type Restriction, type RuleNotes, type Tier } from '../model/rule.ts';
import { canHoldFiles, isOnlyExtension, looksLikePath } from './reading/names/paths.ts';

type RestrictingTier = Exclude<Tier, 'always'>;

type Act = PathVerb | 'run' | 'push' | 'commit-on' | 'dependency';

interface Wording {
  headings: Record<Tier, string>;
  guidanceMark: string;
  /** `%` stands for the objects. */
  acts: Record<RestrictingTier, Record<Act, string>>;
  sentence: Record<RestrictingTier, (act: string, exception: string) => string>;
  /** Says that a name such as `build` is a path. */
  path: string;
  onBranch: string;
  except: string;
  comma: string;
  or: string;
  and: string;
  notes: Record<keyof RuleNotes, string>;
  fullStop: string;
  space: string;
}

const CHINESE_ACTS: Record<Act, string> = {
  edit: '编辑 %',
  'change-existing': '修改 % 中的已有文件',
  create: '在 % 中新建文件',
  delete: '删除 %',
  read: '读取 %',
  commit: '提交 %',
  run: '运行 %',
  push: '推送到分支 %',
  'commit-on': '提交到分支 %',
  dependency: '添加依赖',
};

const WORDINGS: Record<Language, Wording> = {
  en: {
    headings: TIER_NAMES,
    guidanceMark: '(Guidance only.)',
    acts: {
      never: {
        edit: 'edit %',
        'change-existing': 'change existing files in %',
        create: 'create files in %',
        delete: 'delete %',
        read: 'read %',
        commit: 'commit %',
        run: 'run %',
        push: 'push to branch %',
        'commit-on': 'commit on branch %',
        dependency: 'add a dependency',
      },
      ask: {
        edit: 'editing %',
        'change-existing': 'changing existing files in %',
        create: 'creating files in %',
        delete: 'deleting %',
        read: 'reading %',
        commit: 'committing %',
        run: 'running %',
        push: 'pushing to branch %',
        'commit-on': 'committing on branch %',
        dependency: 'adding a dependency',
      },
    },
    sentence: {
      never: (act, exception) => `Never ${act}${exception}.`,
      ask: (act, exception) => `Ask before ${act}${exception}.`,
    },
    path: 'the path %',
    onBranch: ' on branch %',
    except: ', except %',
    comma: ', ',
    or: ' or ',
    and: ' and ',
    notes: { instead: 'Instead: ', why: 'Why: ', who: 'Who: ' },
    fullStop: '.',
    space: ' ',
  },
  zh: {
    headings: { always: '始终', ask: '先询问', never: '禁止' },
    guidanceMark: '（仅作指导。）',
    acts: { never: CHINESE_ACTS, ask: CHINESE_ACTS },
    sentence: {
      never: (act, exception) => `禁止${act}${exception}。`,
      ask: (act, exception) => `${act}${act.endsWith('`') ? ' ' : ''}前先询问${exception}。`,
    },
    path: '路径 %',
    onBranch: ' 到分支 %',
    except: '（不包括 %）',
    comma: '、',
    or: ' 或 ',
    and: ' 和 ',
    notes: { instead: '替代做法：', why: '原因：', who: '负责人：' },
    fullStop: '。',
    space: '',
  },
};

const BRANCH_ACTS: Record<string, Act | undefined> = { 'git push': 'push', 'git commit': 'commit-on' };

export function tierHeading(tier: Tier, language: Language): string {
  return WORDINGS[language].headings[tier];
}

export function guidanceMark(language: Language): string {
  return WORDINGS[language].guidanceMark;
}

/** The text of a rule's bullet. It reads back as the same restriction, with the same id, in every language. */
export function phraseRule(
  rule: { tier: RestrictingTier; restriction: Restriction } & RuleNotes,
  language: Language,
): string {
  const wording = WORDINGS[language];
  const { tier, restriction } = rule;
  const except = restriction.type === 'dependency' ? [] : restriction.except;
  const exception =
    except.length > 0 ? fill(wording.except, series(except.map(code), wording.and, wording)) : '';
  const statement = wording.sentence[tier](phraseAct(restriction, wording.acts[tier], wording), exception);
  return [statement, ...phraseNotes(rule, language)].join(wording.space);
}

/** The labelled sentences that follow a rule. */
export function phraseNotes(notes: RuleNotes, language: Language): string[] {
  const wording = WORDINGS[language];
  return (['instead', 'why', 'who'] as const).flatMap((note) => {
    const text = notes[note]?.replace(/\s+/g, ' ').trim();
    return text ? [wording.notes[note] + text + (/[.。!?！？]$/.test(text) ? '' : wording.fullStop)] : [];
  });
}

function phraseAct(restriction: Restriction, acts: Record<Act, string>, wording: Wording): string {
  const anyOf = (items: readonly string[]) => series(items, wording.or, wording);
  if (restriction.type === 'dependency') return acts.dependency;
  if (restriction.type === 'command') {
    const { commands, branches } = restriction;
    const branchAct = commands.length === 1 && branches.length > 0 ? BRANCH_ACTS[commands.join()] : undefined;
    if (branchAct) return fill(acts[branchAct], anyOf(branches.map(code)));
    const place = branches.length > 0 ? fill(wording.onBranch, anyOf(branches.map(code))) : '';
    return fill(acts.run, anyOf(commands.map(code))) + place;
  }
  const isPlain = restriction.verbs.includes('create') ? canHoldFiles : looksLikePath;
  const paths = anyOf(
    restriction.paths.map((path) =>
      isPlain(path) && !isOnlyExtension(path) ? code(path) : fill(wording.path, code(path)),
    ),
  );
  // Verbs share their object, but "files in" needs its own.
  const needsOwn = (verb: PathVerb) => verb === 'change-existing' || verb === 'create';
  const shared = restriction.verbs
    .filter((verb) => !needsOwn(verb))
    .map((verb) => acts[verb].replace(' %', ''));
  const parts = [
    ...restriction.verbs.filter(needsOwn).map((verb) => fill(acts[verb], paths)),
    ...(shared.length > 0
      ? [
          series(shared, wording.or.replaceAll(' ', wording.space), wording) +
            (paths.startsWith('`') ? ' ' : wording.space) +
            paths,
        ]
      : []),
  ];
  return anyOf(parts);
}

function series(items: readonly string[], joiner: string, { comma }: Wording): string {
  return [items.slice(0, -1).join(comma), ...items.slice(-1)].filter(Boolean).join(joiner);
}

function fill(template: string, value: string): string {
  return template.replace('%', () => value);
}
