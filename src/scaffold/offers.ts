// What init proposes for a repository, less what the team has written already.
import { CONFIG_PATH } from '../model/layout.ts';
import { parentOf } from '../model/repo-path.ts';
import { TIERS } from '../model/rule.ts';
import type { Project } from '../project/project.ts';
import type { ChildDirectory, Proposal, Survey, SurveyCommand } from '../project/survey/types.ts';
import { agentOffers, type AgentOffer } from './agent-offers.ts';
import { asBoundary, asListed, type Answers, type BoundaryTier } from './answers.ts';
import { uncoveredPart } from './coverage.ts';
import { childFileOf } from './instructions/child-files.ts';
import { headingMatching } from './instructions/outline.ts';
import { alwaysRulesFor, lacksTier } from './starter-rules.ts';
import { holdsWords } from './typed-text.ts';

/** `accepted` is what `--yes` takes and what a checklist starts with. */
type Offered<Item> = Item & { accepted: boolean };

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
  return {
    agents: agentOffers(project),
    commands: commandOffers(project, survey, isFirstTime),
    boundaries: survey.proposals.flatMap((proposal) => {
      const restriction = uncoveredPart(proposal.restriction, project.compiled);
      return restriction ? [{ ...proposal, restriction, accepted: isFirstTime && proposal.confident }] : [];
    }),
    children: survey.childDirectories
      .filter(({ directory }) => !project.snapshot.exists(childFileOf(directory)))
      .map((child) => ({ ...child, evidence: EVIDENCE[child.kind], accepted: isFirstTime })),
  };
}

function commandOffers({ files }: Project, { commands }: Survey, isFirstTime: boolean): Offers['commands'] {
  const atRoot = files.filter(({ path }) => parentOf(path) === '');
  const hasOwnList = atRoot.some((file) => headingMatching(file, ABOUT_COMMANDS));
  return commands.map((found) => {
    const offer = (accepted: boolean, remark = '') => ({
      ...found,
      evidence: found.evidence + remark,
      accepted,
    });
    if (atRoot.some(({ text }) => holdsWords(text, found.command))) return offer(true, '; already written');
    return hasOwnList ? offer(false, '; the instructions have their own list') : offer(isFirstTime);
  });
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

function isAccepted(offer: { accepted: boolean }): boolean {
  return offer.accepted;
}
