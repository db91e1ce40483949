import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_DIRECTORY = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence of every package that one of the bundled `inputs` belongs to. */
export function licenceNotices(root, inputs) {
  const directories = new Set(inputs.flatMap((input) => PACKAGE_DIRECTORY.exec(input)?.[0] ?? []));
  const notices = new Set([...directories].map((directory) => noticeOf(path.join(root, directory))));
  return [...notices].sort().join(`\n${'-'.repeat(72)}\n\n`);
}

function noticeOf(directory) {
  const manifest = JSON.parse(fs.readFileSync(path.join(directory, 'package.json'), 'utf8'));
  const { name, version, license = manifest.licenses?.[0]?.type } = manifest;
  const file = fs
    .readdirSync(directory)
    .sort()
    .find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (!file && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const text = file
    ? fs.readFileSync(path.join(directory, file), 'utf8').replaceAll('\r\n', '\n').trim()
    : `The package declares the ${license} licence and ships no licence file.`;
  return `${name} ${version} (${license ?? 'see below'})\n\n${text}\n`;
}
