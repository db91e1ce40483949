// The guard's rules about itself, which hold whatever the policy says.
import { CONFIG_PATH, GUARD_PATH, HOME_DIRECTORY, POLICY_PATH } from '../../model/layout.ts';
import { matchesPattern } from '../../model/path-pattern.ts';
import type { PolicyRule } from '../../model/policy.ts';
import { isWithin, nameOf } from '../../model/repo-path.ts';
import { programName } from '../programs/program-name.ts';
import { isListed } from '../table.ts';
import type { RunEffect } from '../trace/effect.ts';
import type { Trace } from '../trace/trace.ts';
import { pathIn } from '../world/paths.ts';
import { describe, type Deeds, type PlacedEffect } from './deeds.ts';
import { codeSpansIn } from './wording.ts';

/** Agents also read these in a workspace package. */
const SETTINGS = [
  '.claude/settings.json',
  '.claude/settings.local.json',
  '.gemini/settings.json',
  '.codex/hooks.json',
  '.codex/config.toml',
];

const SPACE_AND_PUNCTUATION = /[\s!-/:-@[-`{-~]+/g;

export const OWN_FILES = [
  GUARD_PATH,
  POLICY_PATH,
  CONFIG_PATH,
  ...SETTINGS,
  '.cursor/hooks.json',
  '.github/hooks/*.json',
  '.github/copilot/settings.json',
  '.github/copilot/settings.local.json',
  '.opencode/opencode.jsonc',
  '.opencode/plugins/agents-init*',
];

export const OWN_FILES_RULE: PolicyRule = {
  id: 'agents-init-setup',
  tier: 'ask',
  file: 'agents-init',
  text: 'Ask before changing the guard, its policy or a hook registration.',
  instead: 'to change a rule, propose an edit to AGENTS.md.',
  restrictions: [],
};

export const GRANTS_RULE: PolicyRule = {
  id: 'agents-init-grants',
  tier: 'never',
  file: 'agents-init',
  text: 'Only a person may grant an Ask first rule.',
  instead: 'ask the user to run that command in their own terminal.',
  restrictions: [],
};

export function findChangeToSetup(
  deeds: Deeds,
  trace: Trace,
  rules: readonly PolicyRule[],
): string | undefined {
  const change = deeds.files.find(changesSetup);
  if (change) return describe(change);
  const run = deeds.runs.find((candidate) => {
    const subcommand = ownSubcommand(candidate);
    return (
      subcommand === 'remove' ||
      (rewritesPolicy(subcommand, candidate) && !rules.every((rule) => isStillWritten(rule, trace)))
    );
  });
  return run && describe(run);
}

export function findSelfGrant({ runs }: Deeds, { effects, world }: Trace): string | undefined {
  const writesState = [...effects].some(
    (effect) =>
      (effect.type === 'create' || effect.type === 'modify') && isWithin(effect.path, world.stateDirectory),
  );
  const grants = ({ argv }: RunEffect) =>
    argv[1] === 'allow' && /^guard(\.cjs)?$/.test(programName(argv[0] ?? ''));
  return writesState || runs.some(grants) ? 'grant a rule' : undefined;
}

export function isOwnProgram(word: string): boolean {
  return programName(word) === 'agents-init' || word.includes('agents-init/dist/cli.js');
}

/** The subcommand of `agents-init`, if that is what runs. */
export function ownSubcommand({ argv: [program = '', ...args] }: RunEffect): string | undefined {
  if (!isOwnProgram(program) || args.some((word) => isListed('--help -h --version --dry-run --check', word)))
    return undefined;
  return args[0] === undefined || args[0].startsWith('-') ? 'init' : args[0];
}

/** A package's settings count once they exist: copying a package makes new ones, and that is harmless. */
function changesSetup({ type, place: { path }, manner }: PlacedEffect): boolean {
  if (type === 'read' || type === 'stage' || manner !== undefined) return false;
  if (type === 'delete' && [HOME_DIRECTORY, '.claude', '.gemini'].includes(nameOf(path))) return true;
  const isInPackage = type !== 'create' && SETTINGS.some((file) => path.endsWith(`/${file}`));
  return isInPackage || OWN_FILES.some((pattern) => matchesPattern(pattern, path));
}

function rewritesPolicy(subcommand: string | undefined, { argv }: RunEffect): boolean {
  return subcommand === 'lint' ? argv.includes('--fix') : isListed('sync init add', subcommand ?? '');
}

/** `sync` is routine, unless a rule has left its file: then it would lift that rule. */
function isStillWritten({ file, text }: PolicyRule, { files, world }: Trace): boolean {
  const lettersOf = (prose: string) => prose.normalize('NFKC').replace(SPACE_AND_PUNCTUATION, '');
  const content = lettersOf(files.content(files.resolve(pathIn(world.checkouts[0].root, file)))());
  const spans = codeSpansIn(text);
  return (spans.length > 0 ? spans : [text]).every((span) => content.includes(lettersOf(span)));
}
