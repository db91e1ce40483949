import { code } from '../../model/prose.ts';
import { chainTo, childOf, nameOf, parentOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import type { SkillSupport } from './model.ts';
import { filesThrough } from './scoped-rules.ts';
import { sourceAt, type Source } from './source.ts';

export interface Skill {
  source: Source;
  /** From the front matter, or else its folder's. */
  name: string;
  description: string;
  /** The model is not told of it: only a person starts it. */
  manual: boolean;
}

/** The skills in the folders that an agent searches when it is started in `start`. */
export function skillsFor(support: SkillSupport, snapshot: Snapshot, start: string): Skill[] {
  return skillsIn(support, snapshot, support.searches === 'chain' ? chainTo(start) : [start]);
}

export function skillsIn(
  { folders, nested }: Pick<SkillSupport, 'folders' | 'nested'>,
  snapshot: Snapshot,
  directories: readonly string[],
): Skill[] {
  const sources = directories
    .flatMap((directory) => folders.map((folder) => childOf(directory, folder)))
    .flatMap((folder) =>
      filesThrough(snapshot, folder).filter(
        (path) => path.endsWith('/SKILL.md') && (nested || parentOf(parentOf(path)) === folder),
      ),
    )
    .flatMap((path) => sourceAt(snapshot, path) ?? []);
  return [...new Set(sources)].map(readSkill);
}

function readSkill(source: Source): Skill {
  return {
    source,
    name: fieldOf(source, 'name') || nameOf(parentOf(source.path)),
    description: fieldOf(source, 'description'),
    manual: source.frontMatter.fields['disable-model-invocation'] === true,
  };
}

/** Why the agent drops the skill, if it does. */
export function rejectionOf(support: SkillSupport, { source, name }: Skill): string | undefined {
  for (const need of support.requires) {
    if (need === 'strict-yaml') {
      if (source.frontMatter.state !== 'valid') return 'its front matter is not valid YAML';
    } else if (fieldOf(source, need) === '') return `it has no ${code(need)}`;
  }
  const { maxNameLength = Infinity } = support;
  return name.length > maxNameLength ? `its name is longer than ${maxNameLength} characters` : undefined;
}

/** What the agent is told of the skill at start-up. */
export function listingOf(support: SkillSupport, skill: Skill): string {
  if (skill.manual || rejectionOf(support, skill) !== undefined) return '';
  return `${skill.name}: ${skill.description.slice(0, support.maxDescriptionLength)}\n`;
}

export function fieldOf(source: Source, key: string): string {
  const value = source.frontMatter.fields[key];
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}
