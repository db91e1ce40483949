import type { Tier } from '../../model/rule.ts';
import { CROSSES } from '../vocabulary/index.ts';
import { leadingNames } from './meaning/listed-names.ts';
import { isPackageManager, looksLikeCommand } from './names/commands.ts';
import { DECORATION } from './statements/directive.ts';
import type { Frame } from './statements/frame.ts';
import { nameIn } from './statements/tier-names.ts';
import type { Passage } from './text/passages.ts';
import type { Prose, Range } from './text/prose.ts';
import { clausesOf } from './text/sentences.ts';
import { tokenize } from './words/tokenize.ts';
import { has, isJoiner, isPadding, isVerbal, literalsOf } from './words/tokens.ts';

/** The tier that a passage has without a "never" of its own: from a heading, a lead-in or a cross before it. */
export function tierFrom(frame: Frame, passage: Passage): Tier | undefined {
  if (takesTier(passage, frame)) return frame.tier;
  return CROSSES.includes(passage.prose.text.charAt(0)) &&
    (namesAMistake(passage) || namesAnInstaller(passage) || namesAMisdeed(passage))
    ? 'never'
    : undefined;
}

function takesTier(
  passage: Passage,
  { tier, verbs, listsCommands, onlyForNames, onlyForDeeds }: Frame,
): boolean {
  const { role, prose, children } = passage;
  if (!tier || (onlyForNames && leadingNames(passage).length === 0)) return false;
  if (onlyForDeeds)
    return prose.lexicon.cues.deed.starts(prose.text.replace(DECORATION, '')) && namesAMistake(passage);
  if (role === 'heading') return false;
  // Taking a paragraph for a duty blocks nothing.
  if (role === 'paragraph')
    return (
      children.length === 0 &&
      (tier === 'always' ||
        (!!verbs?.length && isListOfNames(passage)) ||
        (listsCommands === true && endsInCommands(passage)))
    );
  const isTitle = prose.text.endsWith(':') && prose.boldEnds.some((at) => at >= prose.text.length - 1);
  return !(isTitle && children.length > 0);
}

/** "❌ `python` / `pip install`". Other commands after a cross may be wrong only for the task under discussion. */
function namesAnInstaller({ prose, role }: Passage): boolean {
  const installs = (command: string) => isPackageManager(/^(\S+) (install|add)$/.exec(command)?.[1] ?? '');
  const commands = commandsIn(prose, prose.whole);
  return role !== 'heading' && commands.length > 1 && commands.some(installs);
}

/** "❌ `git push origin main`" is wrong for any task. */
function namesAMisdeed({ prose, role }: Passage): boolean {
  const [clause] = clausesOf(prose, prose.whole);
  const commands = clause && role === 'item' ? commandsIn(prose, clause) : [];
  return (
    commands.length > 0 &&
    commands.every((command) =>
      /^git push (origin ma(in|ster)|--force|-f)$|^git .*--no-verify$/.test(command),
    )
  );
}

function isListOfNames(passage: Passage): boolean {
  return leadingNames(passage).length > 1;
}

/** "`a`, `b`", with or without a label before it. */
function endsInCommands({ prose }: Passage): boolean {
  const [last, ...labels] = clausesOf(prose, prose.whole).reverse();
  const onlySorts = (label: Range) => prose.lexicon.cues.commandGroup.is(nameIn(prose, label));
  return last !== undefined && labels.every(onlySorts) && commandsIn(prose, last).length > 1;
}

/** The commands in a clause that holds nothing else. */
function commandsIn(prose: Prose, clause: Range): string[] {
  const tokens = tokenize(prose, prose.slice(clause));
  const isOnlyNames = tokens.every((token) => has([token], 'literal', 'bare') || isJoiner(token));
  return isOnlyNames && literalsOf(tokens).every(looksLikeCommand) ? literalsOf(tokens) : [];
}

/** An act on something named, and at most its remedy. Any other remark may be what makes it a mistake. */
function namesAMistake({ prose, role }: Passage): boolean {
  const [clause, ...rest] = clausesOf(prose, prose.whole);
  if (!clause || role === 'heading') return false;
  const tokens = tokenize(prose, prose.slice(clause));
  return (
    isVerbal(tokens.find((token) => !isPadding(token))) &&
    has(tokens, 'literal', 'branchName', 'action') &&
    rest.every((later) => prose.lexicon.cues.alternative.starts(prose.slice(later)))
  );
}
