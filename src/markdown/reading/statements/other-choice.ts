// English sentences that name the right choice and then the wrong one, without "use".
import type { Verb } from '../../vocabulary/vocabulary.ts';
import { isMainLine } from '../names/branches.ts';
import { isPackageManager } from '../names/commands.ts';
import { isHomeOf } from '../names/homes.ts';
import { looksLikePath } from '../names/paths.ts';
import { tokenize } from '../words/tokenize.ts';
import { has, literalsOf } from '../words/tokens.ts';
import { DECORATION, type Implied } from './directive.ts';
import type { Place } from './place.ts';

const CHOICE = /^(.+?) ?[(,—] ?(not?|never) (?:with )?([^()]+)\)?$/i;
const OPENS_WITH_NAME =
  /^(?:[\ue000-\uf8ff]|npm|yarn|pip|main\b|master\b|in |(?:directly )?(?:on|to) |the (?:generated|compiled|built|output) )/i;
const INSTRUCTIONS = /^(AGENTS|CLAUDE|GEMINI)\.md$/;
const NO_CONDITION = /by name$|(?<=go |goes )through|\bonly(?= in )|(?<=^(?:always )?install \w+ )with/gi;
const NAMES_THE_MANAGER =
  /^(the )?package manager\b|^(this|the) (project|repo\w*) uses (pnpm|bun|uv|yarn)\b/i;

const NAMES_THE_WAY_IN =
  /^(all |every )?(work|changes?|commits?|development) (happens?|go(es)?|lands?|(is|are) (done|made)) .*(branch(es)?|prs?|pull requests?)\b/i;

interface Choice {
  chosen: string;
  refused: string;
  /** It says "never", where "not" may be about one task. */
  isFirm: boolean;
  namesIn: (text: string) => string[];
}

export function otherChoice(_: string, place: Place): Implied | undefined {
  const [, chosen, denial = '', refused] = CHOICE.exec(withWhatItDenies(place)) ?? [];
  if (chosen === undefined || refused === undefined || !OPENS_WITH_NAME.test(refused)) return undefined;
  const tokens = tokenize(place.prose, chosen);
  if (has(tokenize(place.prose, chosen.replace(NO_CONDITION, '')), 'condition')) return undefined;
  const namesIn = (text: string) => literalsOf(tokenize(place.prose, text));
  const choice = {
    chosen,
    refused: refused.replace(/, no /gi, ', '),
    isFirm: /never/i.test(denial),
    namesIn,
  };
  const verb =
    branchVerb(choice) ?? (has(tokens, 'toward') ? undefined : (toolVerb(choice) ?? fileVerb(choice)));
  return verb && { body: choice.refused, verbs: [verb] };
}

/** "Work on a feature branch, never on `main`". */
function branchVerb({ chosen, refused, isFirm, namesIn }: Choice): Verb | undefined {
  const verb = /^(?:always |only |do all |all )?(work|commit|push)\b.* branch(?:es)?$/i.exec(chosen)?.[1];
  const isBranch = isFirm && /^(directly )?(on|to) /i.test(refused);
  const isMain = /\bma(in|ster)( directly)?$/.test(refused) || namesIn(refused).some(isMainLine);
  if (!verb) return isBranch && isMain && NAMES_THE_WAY_IN.test(chosen) ? verbFor(refused) : undefined;
  if (!(isBranch || isMain)) return undefined;
  return verb.toLowerCase() === 'push' ? 'push' : 'commit';
}

function verbFor(place: string): Verb {
  return /\bon /i.test(place) ? 'commit' : 'push';
}

/** "Package manager: `pnpm` (not `npm`)" and "Stage files by name, not `git add -A`". */
function toolVerb({ chosen, refused, namesIn }: Choice): Verb | undefined {
  const areAll = (text: string, test: (name: string) => boolean) =>
    namesIn(text).length > 0 && namesIn(text).every(test);
  const isChosen =
    (/^((always )?use )?\S+$/i.test(chosen) && areAll(chosen, isPackageManager)) ||
    NAMES_THE_MANAGER.test(chosen);
  const isManager = isChosen && areAll(refused, isPackageManager);
  const isStaging =
    /^(always )?stage\b/i.test(chosen) && areAll(refused, (name) => name.startsWith('git add '));
  const installs = (name: string) => isPackageManager(name.split(' ')[0] ?? '');
  const isInstalling =
    /^(always )?install (dependencies|deps|packages) with\b/i.test(chosen) && areAll(refused, installs);
  const programsIn = (text: string) => namesIn(text).map((name) => name.split(' ')[0]);
  const isOtherManager =
    /^\S$/.test(chosen) &&
    areAll(`${chosen} ${refused}`, installs) &&
    !programsIn(refused).includes(programsIn(chosen)[0]);
  return isManager || isStaging || isInstalling || isOtherManager ? 'use' : undefined;
}

/** "Edit `src/`, not `dist/`". */
function fileVerb({ chosen, refused, isFirm, namesIn }: Choice): Verb | undefined {
  const paths = namesIn(refused);
  const isEdit =
    /^(always |only )?(edit|modify|write|make (all )?(changes|edits))\b/i.test(chosen) &&
    namesIn(chosen).length > 0;
  // "Edit the version in `a`, never in `b`" is about a part of `b`.
  const isWhole = isFirm && !/^in /i.test(refused) && !/^\S* ?write/i.test(chosen);
  const mirrors = (name: string) => [name, ...namesIn(chosen)].every((one) => INSTRUCTIONS.test(one));
  const isFinal = (name: string) =>
    isWhole || isHomeOf('generated', name) || /^the generated /.test(refused) || mirrors(name);
  return isEdit && paths.every(looksLikePath) && paths.some(isFinal) ? 'edit' : undefined;
}

/** A clause that opens with "not" or "never" goes on from the one before it. */
function withWhatItDenies({ prose, clauses, clause }: Place): string {
  const previous = /^(not|never) /i.test(prose.slice(clause))
    ? clauses[clauses.indexOf(clause) - 1]
    : undefined;
  return prose.slice({ start: (previous ?? clause).start, end: clause.end }).replace(DECORATION, '');
}
