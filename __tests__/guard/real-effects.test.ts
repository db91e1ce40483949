// Generated commands really run in a throwaway repository, and what they did is compared with the verdict.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { shell } from '../support/calls.ts';
import { FUZZ_TIMEOUT, fuzzSettings } from '../support/fuzz.ts';
import { onPaths, ruleOf, verdictOn } from '../support/guarded-repo.ts';
import { ScratchRepo, scratchDirectory } from '../support/scratch-repo.ts';
import { commands, FILES } from './command-grammar.ts';

const RULES = [
  ruleOf('kept', onPaths('edit', ['src/kept/'])),
  ruleOf('old', onPaths('change-existing', ['db/old/'])),
];

const repo = new ScratchRepo({
  ...Object.fromEntries(FILES.map((file) => [file, `word in ${file}\n`])),
  shortcut: { linkTo: 'src/kept' },
});

function protectedState(root: string): string {
  const kept = path.join(root, 'src/kept');
  const inKept = fs.existsSync(kept) ? fs.readdirSync(kept, { recursive: true, encoding: 'utf8' }) : [];
  const files = [
    ...inKept.map((name) => `src/kept/${name}`).sort(),
    ...FILES.filter((file) => file.startsWith('db/old/')),
  ];
  const contentOf = (file: string) =>
    fs.statSync(file, { throwIfNoEntry: false })?.isFile() && fs.readFileSync(file, 'utf8');
  return JSON.stringify(files.map((file) => [file, contentOf(path.join(root, file))]));
}

/** Undefined when the command failed, since the guard judges what a command is meant to do. */
function reallyViolates(command: string, scratch: string): boolean | undefined {
  const copy = path.join(scratch, 'copy');
  fs.rmSync(copy, { recursive: true, force: true });
  execFileSync('cp', ['-a', repo.root, copy]);
  const { stderr } = spawnSync('bash', ['-c', command], {
    cwd: copy,
    env: repo.env,
    input: '',
    encoding: 'utf8',
  });
  if (protectedState(copy) !== protectedState(repo.root)) return true;
  return stderr === '' ? false : undefined;
}

test(
  'the guard stops exactly the commands that change a protected file',
  () => {
    const scratch = scratchDirectory();
    const seen = { violating: 0, harmless: 0 };
    const property = fc.property(commands, (command) => {
      const violates = reallyViolates(command, scratch);
      fc.pre(violates !== undefined);
      seen[violates ? 'violating' : 'harmless']++;
      expect(verdictOn(repo, shell(command), RULES) !== 'pass').toBe(violates);
    });
    const settings = fuzzSettings(1, 150);
    fc.assert(property, settings);
    expect(Math.min(seen.violating, seen.harmless)).toBeGreaterThan(settings.numRuns / 5);
  },
  FUZZ_TIMEOUT,
);
