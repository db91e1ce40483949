// Tells a project's own instruction files from those that it merely contains.
import { matchesPattern } from '../../model/path-pattern.ts';
import { chainTo, childOf, nameOf } from '../../model/repo-path.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { instructionCandidates, type Candidate } from './catalogue.ts';
import { sourceAt } from './source.ts';

const FOREIGN_FOLDERS = [
  /^(node_modules|bower_components|site-packages|\.?venv|Pods|_?vendor(s|ed)?|(third|3rd)[-_]?party)$/i,
  /^_*(test[-_]?)?(fixtures?|snapshots)_*$|^test[-_]?data$/i,
  /^[._]*(templates?|boilerplates?|skeletons?|scaffolds?|archetype-resources)_*$/i,
  // As in create-app/template-react and cookiecutter's {{project}}.
  /^templates?[-_.]|[-_.]templates?$|\{\{.*\}\}/i,
];

/** Deeper down, `archive` is as likely to be a module. */
const ARCHIVE = /^(docs\/)?[._]?archived?$/i;

const LINK_TO_OUTER_FILE = /\.\.\/(AGENTS|CLAUDE|GEMINI)\.md/;

/** The candidates that are the project's own policy and that no pattern of `ignore` names. */
export function ownCandidates(snapshot: Snapshot, ignore: readonly string[]): Candidate[] {
  return instructionCandidates(snapshot).filter(
    (candidate) => !isIgnoredBy(ignore, candidate.path) && isOwn(snapshot, candidate),
  );
}

export function isIgnoredBy(ignore: readonly string[], path: string): boolean {
  return ignore.some((pattern) => matchesPattern(pattern, path));
}

/** Vendored code, a fixture, a template, an archive or a skill, or a directory below one. */
export function isForeignDirectory(snapshot: Snapshot, directory: string): boolean {
  return chainTo(directory)
    .slice(1)
    .some(
      (outer) =>
        FOREIGN_FOLDERS.some((pattern) => pattern.test(nameOf(outer))) ||
        ARCHIVE.test(outer) ||
        snapshot.lists(childOf(outer, 'SKILL.md')),
    );
}

function isOwn(snapshot: Snapshot, { path, directory }: Candidate): boolean {
  if (!isForeignDirectory(snapshot, directory)) return true;
  const siblings = [path, childOf(directory, 'AGENTS.md')];
  return siblings.some((file) => knowsItsPlace(sourceAt(snapshot, file)?.text ?? '', directory));
}

/** A file that was copied in, or is to be copied out, does not know where it stands in this repository. */
function knowsItsPlace(text: string, directory: string): boolean {
  if (LINK_TO_OUTER_FILE.test(text)) return true;
  const title = /^#+ .*/m.exec(text)?.[0].toLowerCase() ?? '';
  const name = nameOf(directory).toLowerCase();
  const isAboutTheFolder =
    /^(templates|fixtures|vendor|testdata|third[-_]party)$/.test(name) && title.includes(name);
  if (isAboutTheFolder) return true;
  return text.includes(directory.includes('/') ? `${directory}/` : `\`${directory}/\``);
}
