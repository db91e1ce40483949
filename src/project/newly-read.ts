import { phraseRule } from '../markdown/phrase.ts';
import { LANGUAGES } from '../model/config.ts';
import { READER_EDITION } from '../model/policy.ts';
import type { Rule } from '../model/rule.ts';
import type { Snapshot } from '../repo/snapshot.ts';
import { installationOf } from './installation.ts';

/** Whether the policy may differ from `rule` only because an earlier release, which read fewer wordings, wrote it. */
export function mayBeNewlyRead(rule: Rule, snapshot: Snapshot): boolean {
  const policy = installationOf(snapshot)?.policy;
  if (!policy || (policy.reader ?? 1) >= READER_EDITION) return false;
  // A newly read rule can take the id of a later one that says the same, which then gets a number.
  const isRenumbered = policy.rules.some(({ file, text }) => file === rule.file && text === rule.text);
  return isRenumbered || !isInStandardWording(rule);
}

/** Every release compiles this wording. */
function isInStandardWording({ tier, text, restrictions: [restriction] }: Rule): boolean {
  if (tier === 'always' || !restriction) return false;
  const bare = (words: string) => words.replace(/^(Do not|Don't) /i, 'Never ').replace(/[.。]$/, '');
  return LANGUAGES.some((language) => bare(phraseRule({ tier, restriction }, language)) === bare(text));
}
