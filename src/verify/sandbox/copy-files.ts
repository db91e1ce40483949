import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GUARD_PATH, POLICY_PATH } from '../../model/layout.ts';
import { coversPath } from '../../model/path-pattern.ts';
import { parentOf } from '../../model/repo-path.ts';
import type { Project } from '../../project/project.ts';

export const PLACEHOLDER = 'placeholder\n';

const MAX_COPIED_BYTES = 8 * 1024 * 1024;
const FILES_PER_TURN = 500;

const USUAL_SECRETS = {
  paths: [
    '**/{.env,.env.*,.envrc,.dev.vars,.npmrc,.netrc,.pypirc,id_rsa,id_ecdsa,id_ed25519}',
    '**/*.{pem,key,p8,p12,pfx,jks,keystore,tfstate,tfvars}',
    '**/{secret,secrets,credentials}.{json,yml,yaml,toml}',
  ],
  except: [],
};

/**
 * Copies the project's files from one root to another. A secret, a very large file, a file that is not on
 * the disk and a link that leads out of the repository each become a placeholder.
 */
export async function copyFiles(project: Project, from: string, to: string): Promise<void> {
  const { snapshot } = project;
  const secrets = secretsOf(project);
  for (const directory of new Set([...snapshot.files.map(parentOf), ...snapshot.submodules])) {
    fs.mkdirSync(path.join(to, directory), { recursive: true });
  }
  for (const [index, file] of snapshot.files.entries()) {
    // Ctrl-C is noticed only between turns of the event loop.
    if (index % FILES_PER_TURN === 0) await nextTurn();
    const [source, target] = [path.join(from, file), path.join(to, file)];
    const real = snapshot.realPath(file);
    const link = snapshot.linkTarget(file);
    if (real !== undefined && link !== undefined) fs.symlinkSync(link, target);
    else if (real === file && !secrets.has(file) && isCopyable(source)) {
      fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
    } else fs.writeFileSync(target, PLACEHOLDER);
  }
}

/** The real paths of the files with a secret's usual name, or that a rule forbids reading or committing. */
function secretsOf({ snapshot, compiled, files }: Project): Set<string | undefined> {
  const forbidden = compiled
    .flatMap((rule) => rule.restrictions)
    .filter((restriction) => restriction.type === 'path')
    .filter(({ verbs }) => verbs.includes('read') || verbs.includes('commit'));
  const covered = (file: string) => [USUAL_SECRETS, ...forbidden].some((paths) => coversPath(paths, file));
  // These are what is being tested.
  const needed = new Set([GUARD_PATH, POLICY_PATH, ...files.map((file) => file.path)]);
  const secrets = snapshot.files.filter((file) => covered(file) && !needed.has(file));
  return new Set(secrets.map((file) => snapshot.realPath(file)));
}

function isCopyable(file: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size <= MAX_COPIED_BYTES;
}
