import { LOAD_MODELS } from '../../agents/loading/index.ts';
import { ownSkills, skillDirectories } from '../../agents/loading/own-skills.ts';
import { fieldOf, rejectionOf, skillsIn, type Skill } from '../../agents/loading/skills.ts';
import { lineOfField } from '../../markdown/front-matter.ts';
import { AGENT_IDS, AGENT_NAMES, type AgentId } from '../../model/agent-id.ts';
import type { Problem } from '../../model/finding.ts';
import { code, formatNumber } from '../../model/prose.ts';
import type { Project } from '../../project/project.ts';
import type { Check } from '../check.ts';
import { foldMany } from './shared.ts';
import { lookAlikes } from './skill-likeness.ts';

/** Of the Agent Skills format, and of Codex when it lists descriptions. */
const USUAL_DESCRIPTION_LIMIT = 1024;

const TRIGGER =
  /\b(when(ever)?|if|before|after|while|during|triggers?(ed)?|invoked?|activates?|use[ds]? (it |this (skill )?)?(only |proactively )?(for|to|on|with|in))\b|[时時当當際]|用于|用於|适用|適用|触发|觸發|場合|とき|使用|使う/i;
/** Descriptions in other languages are not judged. */
const KNOWN_LANGUAGE =
  /\b(the|and|for|to|with|of|from|a|an)\b|[\p{sc=Han}\p{sc=Hiragana}]|^[\w\s.,:/-]{0,40}$/iu;

type Flaw = Pick<Problem, 'severity' | 'message' | 'help' | 'variant'> & { field?: string };

export const skillMetadata: Check = {
  id: 'skill-metadata',
  summary: 'A skill that an agent drops, or cannot tell when to use.',
  run(project) {
    // An empty file is a placeholder, with nothing to lose.
    const skills = ownSkills(project.snapshot, project.config.ignore).filter(
      ({ source }) => source.text !== '',
    );
    if (skills.length === 0) return [];
    const readersOf = readerFinder(project);
    const twins = lookAlikes(skills.filter(({ manual }) => !manual));
    const problems = skills.flatMap((skill): Problem[] => {
      const readers = readersOf(skill);
      const configured = readers.filter((agent) => project.config.agents.includes(agent));
      const flaw =
        missingMetadata(skill, configured) ??
        cutDescription(skill, readers) ??
        sameDescription(twins.get(skill)) ??
        noTrigger(skill) ??
        noName(skill);
      if (!flaw) return [];
      const { field = 'description', ...wording } = flaw;
      const { path: file, text } = skill.source;
      return [{ ...wording, file, line: lineOfField(text, field), column: 1, subject: skill.name }];
    });
    return foldMany(problems);
  },
};

/** The agents that search the folder in which a skill stands. */
function readerFinder({ snapshot }: Project): (skill: Skill) => AgentId[] {
  const found = AGENT_IDS.map((agent) => {
    const skills = skillsIn(LOAD_MODELS[agent].skills, snapshot, skillDirectories(snapshot));
    return { agent, sources: new Set(skills.map(({ source }) => source)) };
  });
  return ({ source }) => found.filter(({ sources }) => sources.has(source)).map(({ agent }) => agent);
}

function missingMetadata(skill: Skill, agents: readonly AgentId[]): Flaw | undefined {
  if (skill.source.frontMatter.state === 'broken') {
    const message = "This skill's front matter is not valid YAML, so agents cannot read its description.";
    return {
      severity: 'warning',
      message,
      help: 'Correct it; quote values that hold `: ` or `#`.',
      variant: 'yaml',
    };
  }
  for (const agent of agents) {
    const reason = rejectionOf(LOAD_MODELS[agent].skills, skill);
    if (reason === undefined) continue;
    const help =
      'Give it front matter with a short `name` and a `description`, and quote values that hold `: `.';
    const message = `${AGENT_NAMES[agent]} drops this skill: ${reason}.`;
    return { severity: 'warning', message, help, variant: reason, field: 'name' };
  }
  if (skill.description !== '' || skill.manual) return undefined;
  return {
    severity: 'warning',
    message: 'This skill has no `description`, which is what an agent picks a skill by.',
    help: 'Start the file with front matter that has a `name` and a `description`.',
    variant: 'no description',
  };
}

function cutDescription({ description }: Skill, readers: readonly AgentId[]): Flaw | undefined {
  const limits = readers.map((agent) => LOAD_MODELS[agent].skills.maxDescriptionLength);
  const limit = limits.find(Boolean) ?? USUAL_DESCRIPTION_LIMIT;
  if (description.length <= limit) return undefined;
  return {
    severity: 'warning',
    message: `This description has ${formatNumber(description.length)} characters and is cut at ${formatNumber(limit)}.`,
    help: 'Say what the skill does and when to use it, and move the rest into the body.',
    variant: 'cut',
  };
}

function sameDescription(twin: Skill | undefined): Flaw | undefined {
  return (
    twin && {
      severity: 'warning',
      message: `This description is nearly that of ${code(twin.source.path)}, so an agent cannot choose between them.`,
      help: 'Say in each what sets it apart, or merge the two skills.',
      variant: 'alike',
    }
  );
}

function noTrigger({ description, manual, source }: Skill): Flaw | undefined {
  if (manual || fieldOf(source, 'when_to_use') !== '') return undefined;
  if (TRIGGER.test(description) || !KNOWN_LANGUAGE.test(description)) return undefined;
  return {
    severity: 'notice',
    message:
      'This description does not say when to use the skill, and an agent sees nothing else before it picks one.',
    help: 'Add a sentence such as "Use when …", or set `disable-model-invocation: true` if only people start it.',
    variant: 'no trigger',
  };
}

function noName({ source }: Skill): Flaw | undefined {
  if (fieldOf(source, 'name') !== '') return undefined;
  const message = 'This skill has no `name`. Gemini CLI and opencode drop such a skill.';
  return {
    severity: 'notice',
    message,
    help: "Add its folder's name as `name`.",
    variant: 'no name',
    field: 'name',
  };
}
