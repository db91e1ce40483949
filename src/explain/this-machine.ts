// What lint leaves out, since it differs from one teammate to the next, and an agent still reads.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { instructionDirectories } from '../agents/loading/catalogue.ts';
import type { Surroundings } from '../agents/loading/model.ts';
import type { FileChange } from '../model/file-change.ts';
import { chainTo, childOf } from '../model/repo-path.ts';
import type { Repository } from '../repo/repository.ts';
import type { Snapshot } from '../repo/snapshot.ts';

const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const PERSONAL_FILES = [
  ...CLAUDE_FILES,
  'AGENTS.md',
  'AGENTS.override.md',
  'GEMINI.md',
  '.codex/config.toml',
  '.gemini/settings.json',
  '.mcp.json',
  'opencode.json',
];

/** The files for agents that git ignores, as additions to the snapshot. */
export function personalFiles(snapshot: Snapshot, start: string): FileChange[] {
  return [...new Set([...chainTo(start), ...instructionDirectories(snapshot)])]
    .flatMap((directory) => PERSONAL_FILES.map((name) => childOf(directory, name)))
    .filter((file) => !snapshot.exists(file))
    .flatMap((file): FileChange[] => {
      const [linkTo, text] = [snapshot.linkTarget(file), snapshot.localText(file)];
      if (linkTo !== undefined) return [{ path: file, linkTo }];
      return text === undefined ? [] : [{ path: file, text }];
    });
}

export function surroundingsOf({ root, git }: Repository): Surroundings {
  return { claudeFileAbove: claudeFileAbove(root), withoutGit: git === undefined };
}

function claudeFileAbove(root: string): string | undefined {
  // The user's own memory file does not turn AGENTS.md off.
  const userFile = path.join(os.homedir(), '.claude/CLAUDE.md');
  for (let directory = root; directory !== path.dirname(directory);) {
    directory = path.dirname(directory);
    const found = CLAUDE_FILES.map((name) => path.join(directory, name)).find(
      (file) => file !== userFile && fs.existsSync(file) && fs.statSync(file).size > 0,
    );
    if (found) return path.relative(root, found).replaceAll(path.sep, '/');
  }
  return undefined;
}
