// The files that some agent takes for instructions, whoever wrote them.
import { nameOf, parentOf } from '../../model/repo-path.ts';
import { perSnapshot } from '../../repo/per-snapshot.ts';
import { RULE_FOLDERS, ruleFiles } from './scoped-rules.ts';

const PLAIN_NAMES = ['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', 'GEMINI.md'];
const AGENT_FOLDER = /(^|\/)\.(agents|claude|codex|cursor|gemini|github|opencode)(\/|$)/;

export interface Candidate {
  /** As the agent finds it, which may be through a link. */
  path: string;
  /** The directory that it speaks for. */
  directory: string;
}

/** Outermost first. Personal files are left out. */
export const instructionCandidates = perSnapshot((snapshot): readonly Candidate[] => {
  const named = [
    ...PLAIN_NAMES.flatMap((name) => snapshot.filesNamed(name)),
    ...snapshot.filesNamed('copilot-instructions.md').filter((path) => nameOf(parentOf(path)) === '.github'),
    ...snapshot.filesNamed('.cursorrules').filter((path) => parentOf(path) === ''),
  ].map((path) => ({ path, directory: directoryOf(path) }));
  const rules = directoriesWithAgentFolders(snapshot).flatMap((directory) =>
    RULE_FOLDERS.flatMap((folder) => ruleFiles(snapshot, directory, folder)).map((path) => ({
      path,
      directory,
    })),
  );
  return [...named, ...rules].sort((a, b) => depthOf(a.directory) - depthOf(b.directory));
});

/** Every directory for which an agent may find instructions, outermost first. */
export const instructionDirectories = perSnapshot((snapshot): readonly string[] => {
  const others = ['CLAUDE.local.md', 'CONTEXT.md'].flatMap((name) => snapshot.filesNamed(name)).map(parentOf);
  const directories = [...instructionCandidates(snapshot).map(({ directory }) => directory), ...others];
  return [...new Set(directories)].sort();
});

/** The directories that hold a folder such as `.claude`. */
export const directoriesWithAgentFolders = perSnapshot((snapshot): readonly string[] => {
  const directories = new Set<string>();
  for (const file of snapshot.files) {
    const at = file.search(AGENT_FOLDER);
    if (at >= 0) directories.add(file.slice(0, at));
  }
  return [...directories];
});

function directoryOf(path: string): string {
  const parent = parentOf(path);
  const isInOwnFolder = nameOf(parent) === '.claude' || nameOf(path) === 'copilot-instructions.md';
  return isInOwnFolder ? parentOf(parent) : parent;
}

function depthOf(directory: string): number {
  return directory === '' ? 0 : directory.split('/').length;
}
