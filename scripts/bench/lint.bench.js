// `--help` beside bare Node, `lint` beside claude-code-lint, and how `lint` grows with the repository.
import fs from 'node:fs';
import path from 'node:path';
import { BARE_NODE, CLI, measure, median, peerScript, printTimes, scratchEnvironment } from './harness.js';
import { buildLargeRepository } from './large-repository.js';

const PEER = 'claude-code-lint';

export const peers = [`${PEER}@0.5.0`];

const LINT = [CLI, 'lint', '--format', 'json'];
/** As in the first run after an install. */
const NO_CODE_CACHE = { NODE_DISABLE_COMPILE_CACHE: '1' };
const REPORT_PEAK = ['--import', new URL('peak-memory.js', import.meta.url).href];

export default function benchmark({ scratch, quick, runs = quick ? 1 : 5, repositories }) {
  const env = { ...scratchEnvironment(scratch), NO_UPDATE_NOTIFIER: '1' };
  const help = { name: 'agents-init --help', args: [CLI, '--help'] };
  printTimes('Start-up', measure([BARE_NODE, help], { runs: runs * 8, env }));

  const sizes = (quick ? [500, 5000] : [10_000, 100_000]).map((files) => {
    const size = {
      files,
      instructionFiles: Math.ceil(files / 200),
      root: path.join(scratch, `${files}-files`),
    };
    buildLargeRepository(size.root, size, env);
    return size;
  });
  compareWithPeer(repositories ? repositoriesIn(repositories) : [sizes[0].root], { runs, env });
  measureGrowth(sizes, { runs, env });
}

/** The peer would run the code in a repository's `.claudelint/`, so those that have one are left out. */
function repositoriesIn(directory) {
  const has = (root, name) => fs.existsSync(path.join(root, name));
  const roots = fs
    .readdirSync(directory)
    .sort()
    .map((name) => path.resolve(directory, name))
    .filter((root) => has(root, '.git') && !has(root, '.claudelint'));
  if (roots.length === 0) throw new Error(`${directory} has no git repository directly inside it.`);
  return roots;
}

/** Both linters exit with 1 when they find something. */
function printedReport({ status, stdout }) {
  return (status === 0 || status === 1) && stdout.trimStart().startsWith('{');
}

function compareWithPeer(roots, options) {
  const peerArgs = [
    peerScript(PEER, 'claudelint'),
    'check-all',
    '--no-cache',
    '--no-config',
    '--format',
    'json',
  ];
  const times = roots.map((cwd) => {
    const contenders = [
      { name: `lint in ${cwd}`, args: LINT, cwd, check: printedReport },
      { name: `lint, uncached, in ${cwd}`, args: LINT, cwd, variables: NO_CODE_CACHE, check: printedReport },
      { name: `${PEER} in ${cwd}`, args: peerArgs, cwd, check: printedReport },
    ];
    const [ours, uncached, theirs] = measure(contenders, options).map(({ milliseconds }) => milliseconds);
    return { name: path.basename(cwd), ours, uncached, theirs };
  });
  const sum = (key) => times.reduce((total, time) => total + time[key], 0);
  const total = { name: 'total', ours: sum('ours'), uncached: sum('uncached'), theirs: sum('theirs') };
  const rows = [...times, total].map(({ name, ours, uncached, theirs }) => [
    name,
    {
      'lint (ms)': Math.round(ours),
      [`${PEER} (ms)`]: Math.round(theirs),
      ratio: ratio(ours, theirs),
      'without the code cache': ratio(uncached, theirs),
    },
  ]);
  const wins = times.filter(({ ours, theirs }) => ours < theirs).length;
  console.log(`\nlint beside ${PEER}: faster in ${wins} of ${times.length}`);
  console.table(Object.fromEntries(rows));
}

function measureGrowth(sizes, options) {
  for (const base of [[], ['--base', 'HEAD~8']]) {
    const peaks = sizes.map(() => []);
    const contenders = sizes.map(({ files, instructionFiles, root }, index) => ({
      name: `${files} files, ${instructionFiles} instruction files`,
      args: [...REPORT_PEAK, ...LINT, ...base],
      cwd: root,
      check: (result) => {
        peaks[index].push(Number(/^peak (\d+)$/m.exec(result.stderr)?.[1]) / 1024);
        // Every package has a file that moved, so this shows that history was read to its start.
        return printedReport(result) && result.stdout.includes('packages/unit0/src/after.ts');
      },
    }));
    const results = measure(contenders, options);
    const rows = results.map(({ name, milliseconds }, index) => [
      name,
      {
        'time (ms)': Math.round(milliseconds),
        'time ratio': ratio(milliseconds, results[0].milliseconds),
        'peak (MB)': Math.round(median(peaks[index])),
        'peak ratio': ratio(median(peaks[index]), median(peaks[0])),
      },
    ]);
    console.log(`\nGrowth of ${['lint', ...base].join(' ')}`);
    console.table(Object.fromEntries(rows));
  }
}

function ratio(value, baseline) {
  return Number((value / baseline).toFixed(2));
}
