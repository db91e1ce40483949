import type { Vocabulary } from './vocabulary.ts';

const PERSON = `(?:the |a |an |your )?(?:user|human|me|us|maintainer|owner|operator|developer|reviewer|team)s?`;
const CONSENT = `(?:approval|permission|confirmation|consent|authori[sz]ation|sign-?off|go-ahead|instructions?|request|direction|ok)`;
const QUALIFIED = `(?:(?:an?|the|my|their|prior|explicit|express|direct|clear|written|specific|first|getting|obtaining|receiving|user|human|maintainer|owner|team)(?:'s)? ){0,5}`;
const CLEARLY = `(?:(?:explicitly|specifically|expressly|directly|clearly|otherwise|first) )?`;
const ASKED = `(?:asked|requested|instructed|told|directed|approved|authori[sz]ed|confirmed|permitted|prompted)`;
const ASKS = `(?:asks?|requests?|instructs?|tells?|says?|approves?|confirms?|authori[sz]es?|wants?|allows?|agrees?|gives?|grants?|${ASKED})`;
const CONSULT = `(?:ask|confirm|check with|check in with|consult|prompt ${PERSON}|(?:get|obtain|request|seek|require|wait for) ${QUALIFIED}${CONSENT})`;
const HOOKS = `(?:the |any )?(?:(?:git|pre-?commit|commit|pre-push|husky) )*hooks?`;

export const ENGLISH: Vocabulary = {
  verbLast: false,
  tiers: {
    always: `always(?: do(?: this| these)?)?, must(?: do)?, do, do'?s, things to always do`,
    ask: `(?:always )?ask(?: me| the user)?(?: first| before(?: doing| acting| proceeding)?)?, always prompt,
      (?:confirm|check) first, (?:needs?|requires?) (?:\\w+ )?(?:approval|confirmation|permission),
      (?:approval|confirmation|permission) (?:required|needed)`,
    never: `never(?: do(?: this| these)?| allowed)?, (?:do not|don'?t)(?: do(?: this| these| that)?)?, don'?ts,
      do nots, must (?:not|never)(?: do)?, not allowed, off[- ]limits, prohibitions,
      (?:strictly |absolutely )?(?:forbidden|prohibited|banned|disallowed)(?: actions| operations| commands| practices)?,
      (?:what|things) (?:not to|to never|never to|(?:you|agents?|claude) (?:must|should) (?:not|never)) do`,
  },
  notes: { instead: 'instead', why: 'why, reason', who: 'who', review: 'review' },
  cues: {
    imperative: `never(?: ever)?, (?:do not|don'?t)(?: ever)?, avoid, refrain from, under no circumstances?`,
    opener: `and, but, so, then, or, you, we, please, just, also, absolutely, strictly, important, critical`,
    prohibition: `(?:must|should|shall|may) (?:not|never)(?: ever)?, mustn't, shouldn't,
      (?:is|are) (?:strictly |also )?(?:forbidden|prohibited|banned|disallowed|off[- ]limits|not (?:allowed|permitted))(?: to| from)?,
      ^(?:forbidden|prohibited|banned), you (?:cannot|can't), ^no(?= (?:force[- ]push|direct (?:push|commit)|manual edit))`,
    contrast: `not, never, instead of`,
    permission: `(?:do not|don'?t|never) (?:need|have to|worry|hesitate|be afraid|know|exist|mind)s?, may not (?:be (?:available|present)|work|exist|have)`,
    omission: `forget, fail to, neglect, omit, stop before, skip(?! ${HOOKS})`,
    duty: `^always, ^(?:you |agents? )?must, ^(?=run [\ue000-\uf8ff] (?:before|after) )run, ^(?:make sure|be sure|remember) to`,
    ask: `(?:always )?(?:stop and )?${CONSULT}(?: [\\w']+){0,6}? (?:before|prior to),
      (?:requires?|needs?) ${QUALIFIED}${CONSENT}(?: from ${PERSON})?(?: first| before)?,
      (?:always |stop and )?ask(?: ${PERSON})? first, stop and ask, ^ask ${PERSON},
      only(?: \\w+){0,3}? (?:when|if|after) (?:${PERSON} )?${CLEARLY}${ASKS}`,
    approval: `without ${QUALIFIED}${CONSENT}.*,
      without ${CLEARLY}(?:asking|confirming|consulting|prompting|checking with|discussing|being ${CLEARLY}${ASKED}).*,
      (?:unless|until|except when|except if) (?:(?:you are|you're|you have been|it is|it's|they are) )?${CLEARLY}${ASKED}.*,
      (?:unless|until|except when|except if|without) (?:${PERSON}|i) (?:has |have )?${CLEARLY}(?:${ASKS}|asking|requesting|approving).*`,
    boundary: `because, since, as (?:it|they|this|these|that), so that, otherwise, which`,
    premise: `if, when, whenever, while, during, unless, until, once, after, before, for, in, on, inside, outside, within, as long as`,
    proviso: `unless, except, exceptions?, the (?:only |one |sole )?exceptions?, only, but, until, without, if(?! you need), when, while, during, outside`,
    alternative: `instead, (?:always )?(?:use|run), prefer, regenerate, (?:edit|change|update|modify) (?:the |their |its )?(?:source|generator|schema|template)s?`,
    source: `from, by, via, using, with, see, use, run, edit, update, change, modify, of, like, to, for, mirrors, sources?(?: is| are| in)?`,
    guidanceMark: `guidance only`,
  },
  verbs: {
    edit: `edit(?:s|ed|ing)?(?: to)?, modif(?:y|ied|ying|ications?(?: to| of)?), chang(?:e|ed|ing), changes to, touch(?:ed|ing)?,
      alter(?:ed|ing)?, updat(?:e|ed|ing), (?:over|re)writ(?:e|ten|ing), writ(?:e|ing) (?:to|into), patch(?:ed|ing)?,
      mak(?:e|ing) (?:any )?(?:changes|edits|modifications)(?: to)?`,
    create: `creat(?:e|ed|ing), add(?:ed|ing)?, writ(?:e|ten|ing), put, place`,
    delete: `delet(?:e|ed|ing), remov(?:e|ed|ing), erase`,
    read: `read(?:ing)?, open(?:ed|ing)?, view(?:ed|ing)?, access(?:ed|ing)?, inspect, look (?:at|into)`,
    commit: `commit(?:s|ted|ting)?, stag(?:e|ed|ing)(?! branch), check(?:ed|ing)? in, (?:create|creating|make|making) (?:a |any )?(?:git )?commits?`,
    push: `push(?:es|ed|ing)?`,
    run: `run(?:ning)?, execut(?:e|ed|ing), invok(?:e|ed|ing)`,
    use: `us(?:e|ed|ing), call(?:ed|ing)?, pass(?:ing)?`,
    other: `suggest, log, print, expose, share, output, display, echo, copy, import, renam(?:e|ing), mov(?:e|ing), merg(?:e|ing),
      hard-?code, reorder, reformat, format, upload, paste, include, leak, store, disable, bypass, deploy, publish, tag, rebase`,
  },
  particles: {
    filler: `the, an?, any, all, anything, ever, be, been, is, are, of, its, their, your, our, you, we, agents?, claude, please, also,
      commands?, cli, flag, option, code, contents?, changes, local, real, actual, itself, yourself, automatically, again, root,
      try(?:ing)? to, attempt(?:ing)? to, at all, straight, for any reason, under any circumstances?, in any (?:way|form), no matter what,
      (?:in|to|into|from) (?:this|the) (?:repo|repository|project|codebase), (?:to|into|in) (?:git|version control|source control),
      to (?:the )?(?:remote|origin|github), git, here, following, below, do, absolutely, strictly, important, critical, on your own`,
    or: `or, nor, and/or`,
    and: `and`,
    within: `in, under, inside, within, into, to, on, onto, from, at, against`,
    except: `except(?: for)?, other than, apart from, excluding, but not, with the exception of`,
    example: `e\\.g\\.?, i\\.e\\.?, such as, like, including(?: but not limited to)?, especially, for example, etc\\.?`,
    pronoun: `it, them, this, these, those, they, there`,
    container: `files?, director(?:y|ies), folders?, dirs?, paths?, tree`,
    existing: `existing, old, (?:already[- ])?(?:applied|merged|shipped|released|deployed), already[- ]committed, past, previous, historical`,
    byHand: `by hand, manual(?:ly)?, direct(?:ly)?, hand`,
    branch: `branch(?:es)?`,
    condition: `if, when, whenever, while, during, unless, until, without, outside, before, after, for, with, as, only, that, just, merely, where, via, through, by`,
    addDependency: `(?:add(?:ing)?|introduc(?:e|ing)) (?:an? |any )?(?:new )?(?:(?:external|third-party|npm) )?dependenc(?:y|ies),
      (?:add|install)(?:ing)? (?:an? |any )?new (?:packages?|dependenc(?:y|ies)|librar(?:y|ies)), ^new dependencies`,
  },
  topics: {
    generated: `(?:auto-?|code-)?generated(?: \\w+)??(?: (?:files?|code|outputs?|artifacts?|types|bundles?|sources?))?, (?:build|compiled) (?:outputs?|artifacts?)`,
    migrations: `(?:database |db |schema )?migrations?`,
    secrets: `secrets?, credentials?, (?:api|private|access) (?:keys?|tokens?), passwords?, sensitive (?:data|files|information), env(?:ironment)? files?`,
    lockfiles: `lock ?files?`,
    vendored: `vendor(?:ed)?(?: dependencies)?, third-party code`,
    ci: `ci(?:/cd)?(?: (?:config(?:uration)?s?|workflows?|pipelines?))?, (?:github actions|release) workflows?`,
  },
  commands: {
    'git push --force': `force[- ]?push(?:es|ed|ing)?`,
    'git commit --amend': `amend(?:ing)?(?: (?:a |any )?commits?)?`,
    'git commit --no-verify': `(?:skip|bypass)(?:p?ing)? ${HOOKS}`,
  },
};
