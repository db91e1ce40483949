// The report on longer and longer histories, and with more and more rules.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, measure, printTimes, scratchEnvironment } from './harness.js';

const PARTS = 200;
const FILES_PER_PART = 10;
const HISTORY_SECONDS = 3 * 365 * 24 * 60 * 60;

export default function benchmark({ scratch, quick, runs = quick ? 1 : 5 }) {
  const env = scratchEnvironment(scratch);
  const longest = quick ? 2000 : 50_000;
  const sizes = [
    { commits: longest / 10, rules: 200 },
    { commits: longest / 2, rules: 200 },
    { commits: longest, rules: 200 },
    { commits: longest, rules: 10 },
  ];
  const contenders = sizes.map((size) => ({
    name: `${size.commits} commits, ${size.rules} rules`,
    args: [CLI, 'report', '--format', 'json'],
    cwd: generateHistory(path.join(scratch, `history-${size.commits}-${size.rules}`), size, env),
    check: ({ status, stdout }) =>
      status === 0 &&
      ['gone', 'often-broken', 'subject-changed'].every((kind) => stdout.includes(`"${kind}"`)),
  }));
  printTimes('Report: ten times the history may take ten times as long', measure(contenders, { runs, env }));

  console.log('\nGit calls');
  for (const contender of contenders) console.log(`  ${contender.name}: ${countGitCalls(contender, env)}`);
}

function countGitCalls({ args, cwd }, env) {
  const trace = path.join(cwd, '.git', 'trace.log');
  execFileSync(process.execPath, args, { cwd, env: { ...env, GIT_TRACE: trace }, stdio: 'ignore' });
  return fs.readFileSync(trace, 'utf8').match(/built-in: git /g).length;
}

/** Three years of commits to one file each, half of them to a part that a rule names. The last one moves a file. */
function generateHistory(directory, { commits, rules }, env) {
  const start = Math.floor(Date.now() / 1000) - HISTORY_SECONDS;
  const write = (file, text) => `M 644 inline ${file}\ndata ${text.length}\n${text}\n`;
  const commit = (turn, changes) =>
    `commit refs/heads/main\ncommitter Bench <bench@example.invalid> ${start + Math.floor((turn / commits) * HISTORY_SECONDS)} +0000\ndata 6\nChange\n${changes}`;
  const fileFor = (turn) =>
    `parts/p${turn % 2 ? (turn >> 1) % PARTS : turn % 4}/f${Math.floor(turn / PARTS) % FILES_PER_PART}.c`;
  const stream = [
    commit(
      0,
      write('AGENTS.md', instructions(rules)) + write('src/rates.c', 'rates') + write('src/main.c', 'main'),
    ),
    ...Array.from({ length: commits - 2 }, (_, turn) => commit(turn + 1, write(fileFor(turn), `${turn}`))),
    commit(commits, 'R src/rates.c src/prices.c\n'),
  ];
  fs.mkdirSync(directory);
  const git = (args, input) => execFileSync('git', args, { cwd: directory, env, input });
  git(['init', '-q', '-b', 'main']);
  git(['fast-import', '--quiet'], stream.join(''));
  git(['reset', '-q', '--hard']);
  return directory;
}

function instructions(count) {
  const rules = Array.from(
    { length: count },
    (_, at) => `- ${at % 4 ? 'Ask before editing' : 'Never edit'} \`parts/p${at}/\`.`,
  );
  return `# Rules\n\nThe rates are in \`src/rates.c\`.\n\n${rules.join('\n')}\n`;
}
