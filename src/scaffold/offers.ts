// What init proposes for a repository, less what the team has written already.
import type { Language } from '../model/config.ts';
import { CONFIG_PATH } from '../model/layout.ts';
import { childOf, parentOf } from '../model/repo-path.ts';
import { TIERS, type Tier } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import type { ChildDirectory, Proposal, Survey, SurveyCommand } from '../project/survey/types.ts';
import { agentOffers, type AgentOffer } from './agent-offers.ts';
import type { Answers, Boundary, BoundaryTier, ListedCommand } from './answers.ts';
import { uncoveredPart } from './coverage.ts';
import { headingMatching } from './instructions/outline.ts';
import { runBeforeCommit, WORDINGS } from './instructions/wording.ts';

/** `accepted` is what `--yes` takes and what a checklist starts with. */
export type Offered<Item> = Item & { accepted: boolean };

export interface Offers {
  agents: AgentOffer[];
  commands: Offered<SurveyCommand>[];
  boundaries: Offered<Proposal>[];
  children: Offered<ChildDirectory & { evidence: string }>[];
}

/** A team that has such a section has chosen its commands, whatever the manifests suggest. */
const ABOUT_COMMANDS = /\b(commands?|build(ing)?|test(s|ing)?)\b|命令|构建|测试|測試|コマンド|ビルド|テスト/i;

const EVIDENCE = { package: 'a package with commands of its own', protected: 'a protected directory' };

export function offersFor(project: Project, survey: Survey): Offers {
  // What a team left out the first time, it is offered again and not given.
  const isFirstTime = !project.snapshot.isFile(CONFIG_PATH) || TIERS.some((tier) => lacksTier(project, tier));
  const atRoot = project.files.filter((file) => parentOf(file.path) === '');
  const listsCommands = atRoot.some((file) => headingMatching(file, ABOUT_COMMANDS));
  return {
    agents: agentOffers(project),
    commands: survey.commands.map((found) => {
      const isWritten = atRoot.some((file) => file.text.includes(found.command));
      const remark = isWritten
        ? '; already written'
        : listsCommands
          ? '; the instructions have their own list'
          : '';
      return {
        ...found,
        evidence: found.evidence + remark,
        accepted: isWritten || (isFirstTime && !listsCommands),
      };
    }),
    boundaries: survey.proposals.flatMap((proposal) => {
      const restriction = uncoveredPart(proposal.restriction, project.compiled);
      return restriction ? [{ ...proposal, restriction, accepted: isFirstTime && proposal.confident }] : [];
    }),
    children: survey.childDirectories
      .filter(({ directory }) => !project.snapshot.exists(childOf(directory, 'AGENTS.md')))
      .map((child) => ({ ...child, evidence: EVIDENCE[child.kind], accepted: isFirstTime })),
  };
}

/** What `--yes` answers. `given` is what an answers file and the flags say. */
export function defaultAnswers(project: Project, offers: Offers, given: Partial<Answers>): Answers {
  const { language, hooks } = project.config;
  const commands = given.commands ?? offers.commands.filter(isAccepted).map(asListed);
  const boundaries = (tier: BoundaryTier) =>
    offers.boundaries.filter((offer) => offer.accepted && offer.tier === tier).map(asBoundary);
  return {
    agents: offers.agents.filter(isAccepted).map(({ id }) => id),
    language,
    failClosed: hooks.failClosed,
    commands,
    always: lacksTier(project, 'always') ? alwaysRulesFor(commands, language) : [],
    ask: boundaries('ask'),
    never: boundaries('never'),
    guidanceOnly: [],
    children: offers.children.filter(isAccepted).map(({ directory }) => directory),
    moveBoundaries: false,
    ...given,
  };
}

/** The proposed rules that `planned` still lacks. */
export function offersLeftOut(offers: Offers, planned: Project): Proposal[] {
  return offers.boundaries.filter(({ restriction }) => uncoveredPart(restriction, planned.compiled));
}

export function alwaysRulesFor(commands: readonly ListedCommand[], language: Language): string[] {
  const checks = ['test', 'lint'].flatMap(
    (wanted) => commands.find(({ purpose }) => purpose === wanted) ?? [],
  );
  return checks.map((command) => runBeforeCommit(command, language));
}

/** The least contentious rule of each tier, for one that would otherwise be empty. */
export function starterRules(language: Language, defaultBranch: string | undefined) {
  const branches = defaultBranch === undefined ? [] : [defaultBranch];
  return {
    always: WORDINGS[language].reviewBeforeCommit,
    ask: { restriction: { type: 'dependency' } },
    never: { restriction: { type: 'command', commands: ['git push --force'], except: [], branches } },
  } satisfies Record<Tier, string | Boundary>;
}

export function lacksTier({ rules }: Project, tier: Tier): boolean {
  return !rules.some((rule) => rule.tier === tier);
}

export function asListed({ purpose, command, directory }: SurveyCommand): ListedCommand {
  return { purpose, command, ...(directory !== '' && { directory }) };
}

export function asBoundary({ restriction, instead, why, who }: Proposal): Boundary {
  return { restriction, instead, why, who };
}

function isAccepted(offer: { accepted: boolean }): boolean {
  return offer.accepted;
}
