// Built from Cursor's documentation: its client cannot be run offline.
import { chainTo } from '../../model/repo-path.ts';
import { onTheWay, place, type Load, type Timing } from './load.ts';
import type { LoadModel } from './model.ts';
import { CURSOR_RULES, fileMatching, globsOf, ruleFiles } from './scoped-rules.ts';

export const cursor: LoadModel = {
  atStart(load) {
    for (const directory of chainTo(load.start)) {
      readDirectory(load, directory, 'start', onTheWay(load, directory));
    }
    for (const path of load.filesIn('', ['CLAUDE.md']))
      load.send(path, 'start', "in the root (Cursor's CLI)");
    for (const path of load.filesIn('', ['.cursorrules'])) load.send(path, 'start', 'in the root');
  },
  elsewhere(load, directory) {
    readDirectory(load, directory, 'on-touch', `while it works on files in ${place(directory)}`);
  },
  skills: {
    folders: ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'],
    searches: 'chain',
    nested: true,
    requires: ['description'],
  },
  mcp: { '.cursor/mcp.json': 'mcpServers' },
  otherNames: 'Cursor reads only `AGENTS.md`, a root `CLAUDE.md` and `.cursor/rules/**/*.mdc`',
};

function readDirectory(load: Load, directory: string, when: Timing, reason: string): void {
  for (const path of load.filesIn(directory, ['AGENTS.md'])) load.send(path, when, reason);
  for (const path of ruleFiles(load.snapshot, directory, CURSOR_RULES)) {
    const source = load.source(path);
    const { alwaysApply, description, globs } = source?.frontMatter.fields ?? {};
    const narrow = globsOf(source, CURSOR_RULES);
    if (alwaysApply === true) load.send(path, when, `a rule with \`alwaysApply\`, ${reason}`);
    else if (narrow.length > 0) load.send(path, 'on-touch', `with ${fileMatching(narrow)}`);
    else if ([globs].flat().some(Boolean)) load.send(path, 'on-touch', 'with any file');
    else if (description) load.send(path, 'on-demand', 'when the agent picks it by its description');
    else load.send(path, 'on-demand', 'only when the user names it');
  }
}
