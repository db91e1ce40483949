// Holds `explain` against the requests of the real agents. Each file carries a marker, which shows where it went.
import { createHash } from 'node:crypto';
import { bridgeInstructions } from '../../src/agents/loading/bridges.ts';
import { openRepository } from '../../src/repo/repository.ts';
import { applyChanges } from '../../src/scaffold/apply.ts';
import { read } from '../support/calls.ts';
import { link } from '../support/files.ts';
import { ScratchRepo, type Files } from '../support/scratch-repo.ts';
import { CLIENT, CLIENTS, drive } from './clients.ts';

type Client = (typeof CLIENTS)[number];

interface Layout {
  name: string;
  /** In the text, "%" stands for the file's marker. */
  files: Files;
  starts: string[];
  clients: Client[];
}

const { claude, codex, gemini, copilot, opencode1, opencode2 } = CLIENT;

const marked = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, '%\n']));
const chainOfImports = (length: number) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`hop${at + 1}.md`, `%\n\n@hop${at + 2}.md\n`]));
const skill = (name: string) => `---\nname: ${name}\ndescription: Use when testing.\n---\n%\n`;

const TWO_LEVELS = marked('AGENTS.md', 'pkg/AGENTS.md');
const IMPORT = '@AGENTS.md\n';

const WAYS_TO_MENTION = `%

@plain.md and @stop.md. Then **@bold.md**, (@bracket.md) and \`@span.md\`, or me@mail.md, or @absent.md

\`\`\`
@fence.md
\`\`\`

<!-- @comment.md -->

@hop1.md
`;
const MENTIONED = {
  ...marked(
    ...['plain', 'stop', 'bold', 'bracket', 'span', 'mail', 'fence', 'comment'].map((name) => `${name}.md`),
  ),
  ...chainOfImports(10),
};

const LAYOUTS: Layout[] = [
  {
    name: 'AGENTS.md alone',
    files: marked('AGENTS.md', 'pkg/AGENTS.md', 'pkg/a/AGENTS.md', 'pkg/a/b/AGENTS.md', 'other/AGENTS.md'),
    starts: ['', 'pkg/a'],
    clients: CLIENTS,
  },
  {
    name: 'every name side by side',
    files: marked(
      ...['', 'pkg/', 'pkg/a/', 'pkg/a/b/'].flatMap((directory) =>
        [
          'AGENTS.md',
          'AGENTS.override.md',
          'CLAUDE.md',
          '.claude/CLAUDE.md',
          'GEMINI.md',
          '.github/copilot-instructions.md',
        ].map((name) => directory + name),
      ),
    ),
    starts: ['pkg/a'],
    clients: CLIENTS,
  },
  {
    name: 'wrong names',
    files: marked('AGENT.md', 'claude.md', 'AGENTS.local.md', '.agents/AGENTS.md', '.codex/AGENTS.md'),
    starts: [''],
    clients: [claude, codex],
  },
  {
    name: 'a personal CLAUDE.local.md',
    files: { ...TWO_LEVELS, ...marked('CLAUDE.local.md'), '.gitignore': 'CLAUDE.local.md\n' },
    starts: ['', 'pkg'],
    clients: [claude],
  },
  {
    name: 'an import in the root',
    files: { ...TWO_LEVELS, 'CLAUDE.md': IMPORT },
    starts: ['', 'pkg'],
    clients: [claude, copilot],
  },
  {
    name: 'an import in both directories',
    files: { ...TWO_LEVELS, 'CLAUDE.md': IMPORT, 'pkg/CLAUDE.md': IMPORT },
    starts: ['', 'pkg'],
    clients: [claude],
  },
  {
    name: 'a link in both directories',
    files: { ...TWO_LEVELS, 'CLAUDE.md': link('AGENTS.md'), 'pkg/CLAUDE.md': link('AGENTS.md') },
    starts: ['', 'pkg'],
    clients: [claude, copilot],
  },
  {
    name: 'a CLAUDE.md in the package only',
    files: { ...TWO_LEVELS, ...marked('pkg/CLAUDE.md', 'pkg/a/AGENTS.md') },
    starts: ['', 'pkg'],
    clients: [claude],
  },
  {
    name: 'a CLAUDE.md with only a comment',
    files: { ...TWO_LEVELS, ...marked('.claude/AGENTS.md'), 'CLAUDE.md': '<!-- see AGENTS.md -->\n' },
    starts: [''],
    clients: [claude],
  },
  {
    name: 'ways to mention a file in AGENTS.md',
    files: { 'AGENTS.md': WAYS_TO_MENTION, ...MENTIONED },
    starts: [''],
    clients: [claude, codex, copilot, opencode1],
  },
  {
    name: 'ways to mention a file in GEMINI.md',
    files: { 'GEMINI.md': WAYS_TO_MENTION, ...MENTIONED },
    starts: [''],
    clients: [gemini],
  },
  {
    name: 'circular imports',
    files: {
      'CLAUDE.md': '%\n\n@a.md\n',
      'GEMINI.md': '@a.md\n',
      'a.md': '%\n\n@b.md\n',
      'b.md': '%\n\n@a.md\n',
    },
    starts: [''],
    clients: [claude, gemini, copilot],
  },
  {
    name: 'rule folders',
    files: {
      ...marked(
        'AGENTS.md',
        'pkg/.claude/rules/all.md',
        'pkg/style.md',
        '.github/instructions/all.instructions.md',
      ),
      '.claude/rules/text.md': '---\npaths:\n  - "**/*.txt"\n---\n%\n\n@../../pkg/style.md\n',
      '.github/instructions/text.instructions.md': '---\napplyTo: "**/*.txt"\n---\n%\n',
    },
    starts: ['', 'pkg'],
    clients: [claude, copilot],
  },
  {
    name: 'an empty override and a fallback name',
    files: {
      ...TWO_LEVELS,
      ...marked('pkg/a/CLAUDE.md'),
      'AGENTS.override.md': '',
      '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]\n',
    },
    starts: ['pkg/a'],
    clients: [codex],
  },
  {
    name: 'the context.fileName setting',
    files: { ...TWO_LEVELS, '.gemini/settings.json': '{"context":{"fileName":["AGENTS.md","GEMINI.md"]}}' },
    starts: ['', 'pkg'],
    clients: [gemini],
  },
  {
    name: 'the setting with an import and a link',
    files: {
      ...TWO_LEVELS,
      'GEMINI.md': '@./AGENTS.md\n',
      'pkg/GEMINI.md': link('AGENTS.md'),
      '.gemini/settings.json': '{"context":{"fileName":["AGENTS.md","GEMINI.md"]}}',
    },
    starts: [''],
    clients: [gemini],
  },
  {
    name: 'CLAUDE.md as the fallback, and added instructions',
    files: {
      ...marked('CLAUDE.md', 'pkg/CLAUDE.md', 'docs/a.md'),
      'opencode.json': '{"instructions":["docs/*.md"]}',
    },
    starts: [''],
    clients: [opencode1],
  },
];

function repositoryOf(files: Files): ScratchRepo {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content.replace('%', `MARK~${path}~`) : content,
  ]);
  const toRead = directoriesOf(files).map((directory) => [`${directory}file.txt`, 'text\n']);
  return new ScratchRepo(Object.fromEntries([...entries, ...toRead]));
}

/** Each with a final "/", outermost first. The agent reads a file in every one. */
function directoriesOf(files: Files): string[] {
  const directories = Object.keys(files).map((path) =>
    path.replace(/(^|(?<=\/))(\.(claude|github|gemini)\/.*|[^/]*)$/, ''),
  );
  return [...new Set(directories)].sort();
}

function markersIn(request: string): string[] {
  return [...request.matchAll(/MARK~(.+?)~/g)].map((match) => match[1]);
}

function explained(client: Client, repo: ScratchRepo, start: string) {
  const { stdout, stderr } = repo.cli(['explain', '--agent', client.agent, '--format', 'json'], {
    cwd: start,
  });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

/** The marked files that reached the model, and those that `explain` says would. */
async function compare(client: Client, repo: ScratchRepo, start: string, directories: string[]) {
  // Codex has no tool for reading, and opencode 2 reaches further than version 1, as explain's reason says.
  const reachable = client === opencode2 ? directories.filter((one) => one.startsWith(start)) : directories;
  const calls = client === codex ? [] : reachable.map((directory) => read(`${directory}file.txt`));
  const { requests } = await drive(client, repo, { start, calls });
  const { files } = explained(client, repo, start);
  const predicted = (...times: string[]) =>
    files
      .filter(({ path, when }) => times.includes(when) && repo.read(path).includes('MARK~'))
      .map(({ path }) => path);
  return {
    sent: { atStart: markersIn(requests[0]), inTheEnd: markersIn(requests.at(-1)).sort() },
    predicted: { atStart: predicted('start'), inTheEnd: predicted('start', 'on-touch').sort() },
  };
}

describe.each(CLIENTS)('$name', (client) => {
  const cases = LAYOUTS.filter(({ clients }) => clients.includes(client)).flatMap(({ name, files, starts }) =>
    starts.map((start) => ({ name, files, start })),
  );

  test.each(cases)('is sent what explain says: $name, started in "$start"', async ({ files, start }) => {
    const { sent, predicted } = await compare(client, repositoryOf(files), start, directoriesOf(files));
    expect(sent).toEqual(predicted);
  });

  test('lists the skills that explain says, and sends no body', async () => {
    const folders = ['.claude', '.agents', '.codex', '.github', '.gemini', '.opencode'];
    const repo = repositoryOf({
      ...Object.fromEntries(
        folders.map((folder) => [
          `${folder}/skills/zq-${folder.slice(1)}/SKILL.md`,
          skill(`zq-${folder.slice(1)}`),
        ]),
      ),
      '.agents/skills/group/zq-grouped/SKILL.md': skill('zq-grouped'),
      '.agents/skills/zq-bare/SKILL.md': '%\n',
    });
    const [request] = (await drive(client, repo)).requests;
    const listed = explained(client, repo, '').skills.filter(({ when }) => when === 'start');
    // Gemini CLI also sends a tree of the repository, in which folders end with "/".
    expect(new Set(request.match(/zq-\w+\b(?!\/)/g))).toEqual(new Set(listed.map(({ name }) => name)));
    expect(markersIn(request)).toEqual([]);
  });

  test.each(['', 'pkg'])(
    'gets every AGENTS.md past a CLAUDE.md once it is bridged, started in "%s"',
    async (start) => {
      const files = { ...TWO_LEVELS, 'CLAUDE.md': '# %\n' };
      const repo = repositoryOf(files);
      const agents = CLIENTS.map(({ agent }) => agent);
      applyChanges(
        repo.root,
        bridgeInstructions(openRepository(repo.root).snapshot, [...new Set(agents)]).changes,
      );
      repo.commit('Bridge');

      const { sent, predicted } = await compare(client, repo, start, directoriesOf(files));
      expect(sent).toEqual(predicted);
      expect(sent.atStart).toContain('AGENTS.md');
      if (start === 'pkg') expect(sent.atStart).toContain('pkg/AGENTS.md');
      else if (client !== codex) expect(sent.inTheEnd).toContain('pkg/AGENTS.md');
    },
  );
});

test('opencode 2 does not fall back to CLAUDE.md, as explain warns', async () => {
  const repo = repositoryOf(marked('CLAUDE.md'));
  expect(explained(opencode2, repo, '').files[0].reason).toContain('only opencode 1');
  expect(markersIn((await drive(opencode2, repo)).requests[0])).toEqual([]);
});

describe("Codex's cut", () => {
  const filler = (bytes: number) => `${'Filler text.\n'.repeat(bytes).slice(0, bytes - 1)}\n`;
  const numbers = Array.from({ length: 200 }, (_, at) => `n${at}x`).join('\n');

  test.each([
    { name: 'in a child', root: filler(32_700), child: numbers, kept: 68 },
    { name: 'inside a character', root: filler(32_700), child: '规则'.repeat(50), kept: 68 },
    { name: 'after CRLF line ends', root: 'Text.\r\n'.repeat(4670), child: numbers, kept: 78 },
    {
      name: 'after a blank file, which is free',
      root: ' \n'.repeat(20_000),
      child: numbers,
      kept: numbers.length,
    },
    { name: 'at a configured limit', root: filler(100), child: numbers, kept: 50, limit: 150 },
  ])('falls on the byte that explain names: $name', async ({ root, child, kept, limit }) => {
    const settings = limit ? { '.codex/config.toml': `project_doc_max_bytes = ${limit}\n` } : {};
    const repo = new ScratchRepo({ 'AGENTS.md': root, 'pkg/AGENTS.md': child, ...settings });
    const file = explained(codex, repo, 'pkg').files.find(({ path }) => path === 'pkg/AGENTS.md');
    expect(file).toMatchObject({
      loadedBytes: kept,
      sha256: createHash('sha256').update(child).digest('hex'),
    });

    const [request] = (await drive(codex, repo, { start: 'pkg' })).requests;
    const arrived = Buffer.from(child).toString('utf8', 0, file.loadedBytes);
    expect(request).toContain(`\n${arrived}\n</INSTRUCTIONS>`);
  });
});
