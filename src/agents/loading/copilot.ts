import { code } from '../../model/prose.ts';
import { chainTo, nameOf } from '../../model/repo-path.ts';
import { onTheWay, place, type Load, type Timing } from './load.ts';
import type { LoadModel } from './model.ts';
import { CLAUDE_RULES, COPILOT_RULES, fileMatching, globsOf, ruleFiles } from './scoped-rules.ts';

const OWN_NAME = '.github/copilot-instructions.md';
const SHARED_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];
const NESTED_NAMES = [OWN_NAME, 'AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'GEMINI.md'];

export const copilot: LoadModel = {
  atStart(load) {
    const ends = [...new Set(['', load.start])];
    const between = chainTo(load.start).slice(1, -1).reverse();
    const sendIn = (directories: string[], names: string[]) => {
      for (const directory of directories)
        sendFiles(load, directory, names, 'start', onTheWay(load, directory));
    };
    sendIn(ends, [OWN_NAME]);
    sendIn(ends, SHARED_NAMES);
    sendIn(between, NESTED_NAMES);
    for (const directory of ends) sendRules(load, directory, 'start', onTheWay(load, directory));
    for (const directory of between) sendRules(load, directory, 'on-touch', afterViewIn(directory));
  },
  elsewhere(load, directory) {
    sendFiles(load, directory, NESTED_NAMES, 'on-touch', afterViewIn(directory));
    sendRules(load, directory, 'on-touch', afterViewIn(directory));
  },
  imports: {
    maxHops: 8,
    repeats: true,
    targetOf: ({ word }) => /^(.+\.\w+)[.,;:!?)"']*$/.exec(word)?.[1],
  },
  skills: {
    folders: ['.github/skills', '.agents/skills', '.claude/skills'],
    searches: 'chain',
    nested: true,
    requires: ['description', 'strict-yaml'],
  },
  mcp: { '.mcp.json': 'mcpServers', '.github/mcp.json': 'mcpServers' },
  otherNames: 'GitHub Copilot reads no file of this name in this place',
};

function afterViewIn(directory: string): string {
  return `after a read (not a write) in ${place(directory)}`;
}

function sendFiles(load: Load, directory: string, names: string[], when: Timing, reason: string): void {
  for (const path of load.filesIn(directory, names)) {
    const twin = load.twinOf(path);
    if (twin !== undefined) load.miss(path, 'same-text', `the same text as ${code(twin)}`, twin);
    else if (nameOf(path) === 'GEMINI.md') load.sendAlone(path, when, reason);
    else load.send(path, when, reason);
  }
}

function sendRules(load: Load, directory: string, when: Timing, reason: string): void {
  for (const folder of [COPILOT_RULES, CLAUDE_RULES]) {
    for (const path of ruleFiles(load.snapshot, directory, folder)) {
      const source = load.source(path);
      const globs = globsOf(source, folder);
      const text = source?.frontMatter.body ?? '';
      const body = { text, loadedBytes: Buffer.byteLength(text) };
      if (globs.length === 0) load.sendAlone(path, when, `a rule for every file, ${reason}`, body);
      else load.sendAlone(path, 'on-touch', `after a read of ${fileMatching(globs)}`, body);
    }
  }
}
